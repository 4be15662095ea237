//! From Rust to WebAssembly.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Missing, Original, library};
use crate::base::cache::hash;
use crate::base::error::{Context, Error, Result};
use crate::base::files;
use crate::base::terms::Limits;
use crate::c::{EXPORT, HOSTED_STD, LINKER_FLAGS};
use crate::judging::older_rust::sysroot;
use crate::judging::{BuildError, Compiler, SOURCE_NAME, Scratch, cached_build, run_compiler};

/// The oldest rustc that reads the sources of [`HOSTED_STD`].
const OLDEST_RUSTC: u32 = 88;

/// A rustc that has its library's source.
pub struct WasmCompiler<'a> {
    rustc: &'a Compiler,
    sysroot: PathBuf,
}

impl<'a> WasmCompiler<'a> {
    pub fn find(rustc: &'a Compiler) -> Result<Self, Missing> {
        let add_source = "rustup component add rust-src".to_owned();
        if rustc.minor_version() < OLDEST_RUSTC {
            let what = format!("rustc 1.{OLDEST_RUSTC} or later");
            return Err(Missing { what, remedy: format!("rustup update && {add_source}") });
        }
        let sysroot = sysroot(rustc);
        if sysroot.join(library::SOURCE).is_dir() {
            return Ok(WasmCompiler { rustc, sysroot });
        }
        let remedy = match sysroot.join("conda-meta").is_dir() {
            true => format!("conda install -c conda-forge rust-src={}", rustc.version()),
            false => add_source,
        };
        Err(Missing { what: "the source of Rust's library".to_owned(), remedy })
    }

    pub(super) fn identity(&self) -> &str {
        self.rustc.identity()
    }

    /// The module for `original`, or rustc's messages.
    pub(super) fn compile(
        &self,
        original: &Original,
        flags: &[String],
        scratch: &Scratch,
    ) -> Result<Vec<u8>, BuildError> {
        let source = scratch.path().join(SOURCE_NAME);
        let module = scratch.path().join("program.wasm");
        fs::write(&source, [original.text, EXPORT].concat()).at(&source)?;
        let library = library::folder(self.rustc, &self.sysroot, original.announce_library)?;
        let hosted_std = self.hosted_std(&library)?;
        let mut command = self.command(&library);
        command.arg(SOURCE_NAME).args(flags).arg("-o").arg(&module);
        command.arg(format!("--extern=std={}", hosted_std.display()));
        run_compiler(command, original.time, scratch)?;
        Ok(fs::read(&module).at(&module)?)
    }

    /// The crate that stands in for `std`. It is kept with the `library` that it is compiled against.
    fn hosted_std(&self, library: &Path) -> Result<PathBuf> {
        let file = format!("lib{}.rlib", hash(HOSTED_STD));
        let built = cached_build(library, "hosted.std", &file, |scratch| {
            for (name, text) in HOSTED_STD {
                files::create(&scratch.path().join("hosted_std").join(name), text.as_bytes())?;
            }
            let mut command = self.command(library);
            command.args(["hosted_std/lib.rs", "--crate-name=hosted_std", "--crate-type=rlib"]);
            command.args(["--edition=2024", "-O", "-o", &file]);
            run_compiler(command, Limits::GENEROUS.time, scratch)?;
            Ok(scratch.path().join(&file))
        });
        let version = self.rustc.version();
        built.map_err(|error| match error {
            BuildError::Rejected(messages) => {
                Error(format!("rustc {version} cannot make C:\n{messages}"))
            }
            BuildError::Tool(error) => error,
        })
    }

    fn command(&self, library: &Path) -> Command {
        let mut command = Command::new(self.rustc.path());
        command
            .args(["--target", library::TARGET, "--color=never", "-Awarnings", "-L"])
            .arg(library);
        command
    }
}

/// rustc's flags for `original` at one level of optimisation.
pub(super) fn flags(original: &Original, level: &str) -> Vec<String> {
    let whole_program = ["--crate-type=cdylib", "-Clto", "-Ccodegen-units=1", "-Cstrip=debuginfo"];
    let mut flags = Vec::from(whole_program.map(String::from));
    flags.push(format!("--edition={}", original.edition));
    flags.push(format!("-Copt-level={level}"));
    flags.extend(LINKER_FLAGS.map(|flag| format!("-Clink-arg={flag}")));
    flags.extend(portable(original.flags));
    flags
}

/// Those of the `native` flags that say what a program means, and not how to build it.
fn portable(native: &[String]) -> Vec<String> {
    const KEPT: [&str; 3] = ["--cfg", "-Coverflow-checks", "-Cdebug-assertions"];
    let mut words = native.iter().map(String::as_str);
    let mut flags = Vec::new();
    while let Some(word) = words.next() {
        flags.push(match word {
            "--cfg" => format!("--cfg={}", words.next().unwrap_or_default()),
            "-C" => format!("-C{}", words.next().unwrap_or_default()),
            _ => word.to_owned(),
        });
    }
    flags.retain(|flag| KEPT.iter().any(|kept| flag.starts_with(kept)));
    flags
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_flags_about_meaning_carry_over() {
        let native = "-O --cfg A -C target-cpu=native -C overflow-checks=on --cfg=B -Cdebuginfo=1";
        let native: Vec<String> = native.split(' ').map(String::from).collect();
        assert_eq!(super::portable(&native), ["--cfg=A", "-Coverflow-checks=on", "--cfg=B"]);
    }
}
