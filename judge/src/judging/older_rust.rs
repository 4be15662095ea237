//! Asking the local tools whether an older rustc would take a program.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{CompileJob, Compiler, SOURCE_NAME, Scratch, capture};
use crate::base::error::{Context, Result, fail};
use crate::base::json::Json;
use crate::base::terms::Limits;

const LINT: &str = "clippy::incompatible_msrv";

/// A use of something that std has added.
pub struct Addition {
    /// In the program, from one.
    pub line: usize,
    /// As it is written there, without arguments.
    pub name: String,
    /// The first version that has it: 82 for Rust 1.82.
    pub since: u32,
    /// Whether it was there before, though not for constants.
    pub is_about_const: bool,
}

/// rustup's compiler of the version `1.minor`, if that is installed.
pub fn installed(minor: u32) -> Option<Compiler> {
    let ask = |arguments: &[&str]| {
        String::from_utf8(Command::new("rustup").args(arguments).output().ok()?.stdout).ok()
    };
    let version = format!("1.{minor}");
    let is_it =
        |name: &&str| name.strip_prefix(&version).is_some_and(|rest| rest.starts_with(['.', '-']));
    let toolchains = ask(&["toolchain", "list"])?;
    let name = toolchains.split_whitespace().find(is_it)?;
    let path = ask(&["which", "--toolchain", name, "rustc"])?;
    Compiler::find(Some(Path::new(path.trim_end()))).ok()
}

/// The folder that `rustc` is installed in; an empty path if it does not say.
pub fn sysroot(rustc: &Compiler) -> PathBuf {
    let answer = Command::new(rustc.path()).arg("--print=sysroot").output();
    String::from_utf8_lossy(&answer.map(|answer| answer.stdout).unwrap_or_default())
        .trim_end()
        .into()
}

/// What `job` uses of std that version `1.minor` lacks, as the clippy of `rustc` finds it.
pub fn additions(
    rustc: &Compiler,
    job: &CompileJob,
    minor: u32,
    cache: &Path,
) -> Result<Vec<Addition>> {
    let clippy = sysroot(rustc).join("bin").join(format!("clippy-driver{EXE_SUFFIX}"));
    if !clippy.is_file() {
        fail!("that needs `rustup component add clippy`");
    }
    let scratch = Scratch::new(cache)?;
    let folder = scratch.path();
    fs::write(folder.join(SOURCE_NAME), job.text).at(folder)?;
    fs::write(folder.join("clippy.toml"), format!("msrv = \"1.{minor}\"")).at(folder)?;
    let mut command = Command::new(clippy);
    command.arg(SOURCE_NAME).args(job.flags).current_dir(folder);
    command.args(["--error-format=json", "--cap-lints=allow", "--force-warn", LINT]);
    command.env("CLIPPY_CONF_DIR", folder).env_remove("CARGO_PKG_RUST_VERSION");
    let limits = Limits { time: job.time, stack: u64::MAX, ..Limits::GENEROUS };
    let run = capture(command, None, &limits, &scratch, "clippy")?;
    if let Some(fault) = run.outcome.fault(&limits) {
        fail!("clippy failed ({fault})");
    }
    let printed = fs::read_to_string(&run.stderr).at(&run.stderr)?;
    Ok(printed.lines().flat_map(Json::parse).filter_map(|one| addition(&one, job.text)).collect())
}

/// Reads "... but this item is stable [in a `const` context] since `1.82.0`".
fn addition(message: &Json, program: &str) -> Option<Addition> {
    message["code"]["code"].as_str().filter(|code| *code == LINT)?;
    let (start, version) = message["message"].as_str()?.rsplit_once("since `1.")?;
    let span = message["spans"].elements().first()?;
    span["file_name"].as_str().filter(|file| *file == SOURCE_NAME)?;
    let number = |key: &str| span[key].as_f64().map(|number| number as usize);
    let written = program.get(number("byte_start")?..number("byte_end")?)?;
    Some(Addition {
        line: number("line_start")?,
        name: written.split('(').next()?.to_owned(),
        since: version.split(['.', '`']).next()?.parse().ok()?,
        is_about_const: start.contains("`const`"),
    })
}
