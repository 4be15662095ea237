//! What Cargo knows: the package, its problems, its dependencies and their build scripts' output.

mod bare;
mod build;
mod configured;
mod description;
mod examples;
mod externs;
mod graph;
mod package;
mod project;
mod provided;
mod script;

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Output};

pub use bare::Bare;
pub use build::Build;
pub use description::usual_target_dirs;
pub use externs::JudgeCrate;
pub use graph::Graph;
pub use package::{Library, Package};
pub use project::{Problem, Project};
pub use script::{NESTED, Script, Scripts};

use super::error::{Error, Result};
use crate::base::files::write_whole;
use crate::base::json::Json;

fn program() -> OsString {
    std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into())
}

/// Cargo, set to work on `manifest`.
fn cargo(manifest: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(program());
    command.args(arguments).args(["--color", "never", "--manifest-path"]).arg(manifest);
    command.current_dir(manifest.parent().unwrap_or(manifest));
    command
}

/// The compiler that Cargo would start for `project`.
pub fn rustc(project: &Project) -> Command {
    let mut command = Command::new(std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    // A toolchain may be chosen by the folder.
    command.current_dir(&project.root);
    command
}

/// The flag that selects the package `id`. Before Cargo 1.77 an id is `NAME VERSION (KIND+URL)`,
/// which Cargo itself does not take.
fn selector(id: &str) -> String {
    let spec = || {
        let (package, source) = id.strip_suffix(')')?.split_once(" (")?;
        let url = source.split_once('+')?.1.split(['?', '#']).next()?;
        Some(format!("{url}#{}", package.replace(' ', "@")))
    };
    format!("--package={}", spec().as_deref().unwrap_or(id))
}

/// The target that this computer is.
fn host() -> Result<String> {
    let version = stdout(Command::new(program()).arg("-vV"))?;
    let host = version.lines().find_map(|line| line.strip_prefix("host: "));
    host.map(str::to_owned).ok_or_else(|| Error::new("`cargo -vV` names no host"))
}

pub fn output(command: &mut Command) -> Result<Output> {
    let program = command.get_program().display().to_string();
    command.output().map_err(|error| Error::new(format!("cannot run {program}: {error}")))
}

/// Writes a file for Cargo or rustc to read.
pub fn write(path: &Path, text: &str) -> Result<()> {
    write_whole(path, text, None)
        .map_err(|error| Error::new(format!("cannot write {}: {error}", path.display())))
}

/// What a successful `command` prints.
fn stdout(command: &mut Command) -> Result<String> {
    let Output { status, stdout, stderr } = output(command)?;
    if !status.success() {
        let complaint = String::from_utf8_lossy(&stderr);
        return Err(Error::new(format!("cargo failed:\n{}", complaint.trim_end())));
    }
    Ok(String::from_utf8_lossy(&stdout).into_owned())
}

fn parse(text: &str) -> Result<Json> {
    Json::parse(text).map_err(|error| Error::new(format!("cannot read cargo's answer: {error}")))
}

/// A string member, empty where Cargo gives `null`.
fn text<'a>(object: &'a Json, key: &str) -> &'a str {
    object[key].as_str().unwrap_or_default()
}

fn strings(array: &Json) -> impl Iterator<Item = &str> {
    array.elements().iter().filter_map(Json::as_str)
}

/// The targets of `package` that are of one of `kinds`.
fn targets<'a>(package: &'a Json, kinds: &'a [&str]) -> impl Iterator<Item = &'a Json> {
    let wanted = |target: &&Json| strings(&target["kind"]).any(|kind| kinds.contains(&kind));
    package["targets"].elements().iter().filter(wanted)
}
