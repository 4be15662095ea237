//! From Rust to WebAssembly.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Job, Missing};
use crate::base::cache::hash;
use crate::base::error::{Context, Error, Result};
use crate::base::files;
use crate::base::terms::Limits;
use crate::c::{EXPORT, HOSTED_STD, LINKER_FLAGS};
use crate::judging::{BuildError, Compiler, SOURCE_NAME, Scratch, cached_build, run_compiler};

const TARGET: &str = "wasm32-unknown-unknown";

/// The oldest rustc that reads the sources of [`HOSTED_STD`].
const OLDEST_RUSTC: u32 = 88;

/// A rustc that has the target.
pub struct WasmCompiler<'a>(&'a Compiler);

impl<'a> WasmCompiler<'a> {
    pub fn find(rustc: &'a Compiler) -> Result<Result<Self, Missing>> {
        let add_target = format!("rustup target add {TARGET}");
        if rustc.minor_version() < OLDEST_RUSTC {
            let what = format!("rustc 1.{OLDEST_RUSTC} or later");
            return Ok(Err(Missing { what, remedy: format!("rustup update && {add_target}") }));
        }
        let answer = Command::new(rustc.path()).arg("--print=sysroot").output().at(rustc.path())?;
        let sysroot = PathBuf::from(String::from_utf8_lossy(&answer.stdout).trim_end());
        if sysroot.join("lib/rustlib").join(TARGET).is_dir() {
            return Ok(Ok(WasmCompiler(rustc)));
        }
        let remedy = match sysroot.join("conda-meta").is_dir() {
            true => format!("conda install -c conda-forge rust-std-{TARGET}={}", rustc.version()),
            false => add_target,
        };
        Ok(Err(Missing { what: format!("Rust's target {TARGET}"), remedy }))
    }

    pub(super) fn identity(&self) -> &str {
        self.0.identity()
    }

    /// The module for `job`, or rustc's messages.
    pub(super) fn compile(
        &self,
        job: &Job,
        flags: &[String],
        scratch: &Scratch,
        cache: &Path,
    ) -> Result<Vec<u8>, BuildError> {
        let source = scratch.path().join(SOURCE_NAME);
        let module = scratch.path().join("program.wasm");
        fs::write(&source, [job.text, EXPORT].concat()).at(&source)?;
        let hosted_std = self.hosted_std(job.has_messages, cache)?;
        let mut command = self.command();
        command.arg(SOURCE_NAME).args(flags).arg("-o").arg(&module);
        command.arg(format!("--extern=std={}", hosted_std.display()));
        run_compiler(command, job.time, scratch)?;
        Ok(fs::read(&module).at(&module)?)
    }

    /// The library that stands in for `std`.
    fn hosted_std(&self, has_messages: bool, cache: &Path) -> Result<PathBuf> {
        let file = format!("lib{}.rlib", hash((self.identity(), HOSTED_STD, has_messages)));
        let built = cached_build(cache, "hosted.std", &file, |scratch| {
            for (name, text) in HOSTED_STD {
                files::create(&scratch.path().join("hosted_std").join(name), text.as_bytes())?;
            }
            let mut command = self.command();
            command.args(["hosted_std/lib.rs", "--crate-name=hosted_std", "--crate-type=rlib"]);
            command.args(["--edition=2024", "-O", "-o", &file]);
            command.args(has_messages.then_some("--cfg=panic_messages"));
            run_compiler(command, Limits::GENEROUS.time, scratch)?;
            Ok(scratch.path().join(&file))
        });
        let version = self.0.version();
        built.map_err(|error| match error {
            BuildError::Rejected(messages) => {
                Error(format!("rustc {version} cannot make C:\n{messages}"))
            }
            BuildError::Tool(error) => error,
        })
    }

    fn command(&self) -> Command {
        let mut command = Command::new(self.0.path());
        command.args(["--target", TARGET, "--color=never", "-Awarnings"]);
        command
    }
}

/// rustc's flags for `job` at one level of optimisation.
pub(super) fn flags(job: &Job, level: &str) -> Vec<String> {
    let whole_program = ["--crate-type=cdylib", "-Clto", "-Ccodegen-units=1", "-Cstrip=debuginfo"];
    let mut flags = Vec::from(whole_program.map(String::from));
    flags.push(format!("--edition={}", job.edition));
    flags.push(format!("-Copt-level={level}"));
    flags.extend(LINKER_FLAGS.map(|flag| format!("-Clink-arg={flag}")));
    flags.extend(portable(job.flags));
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
