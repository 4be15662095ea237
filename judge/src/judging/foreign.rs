//! Programs in C, C++ and Python, given as their source.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::in_place::{InPlace, READ_FILES};
use super::{BuildError, Program};
use crate::base::cache::Inputs;
use crate::base::error::{Context, Error};
use crate::base::words;

/// The extensions of such sources.
pub const EXTENSIONS: [&str; 6] = ["cpp", "cc", "cxx", "c++", "c", "py"];

/// The program of `source`, compiled once and kept under `cache`, and the files that it is made of.
/// Headers such as `testlib.h` are looked for beside it, and then in `folders`.
pub fn program(
    source: &Path,
    folders: &[PathBuf],
    cache: &Path,
) -> Result<(Program, Inputs), BuildError> {
    let extension = source.extension().unwrap_or_default();
    if extension.eq_ignore_ascii_case("py") {
        let mut words = command_line("PYTHON", if cfg!(windows) { "python" } else { "python3" })?;
        // Without `-B`, an import would leave a folder among the samples.
        words.extend(["-B".to_owned(), source.display().to_string()]);
        let program = Program::with_arguments(words.remove(0).into(), words);
        return Ok((program, Inputs::of(super::command_line::scripts_beside(source))));
    }
    let is_c = extension == "c";
    let (variable, usual) = if is_c { ("CC", "gcc") } else { ("CXX", "g++") };
    let words = command_line(variable, usual)?;
    let version = Command::new(&words[0]).arg("--version").output().map_err(|error| {
        Error(format!("cannot run `{}` ({error}); {variable} names another compiler", words[0]))
    })?;
    let product = format!("program{EXE_SUFFIX}");
    let mut command = Command::new(&words[0]);
    // The user's own flags come last, so that they prevail. `2a` is C++20 to old compilers too.
    command.args((!is_c).then_some("-std=gnu++2a")).args(["-O2", "-w", "-DONLINE_JUDGE"]);
    command.args(&words[1..]).args(["-MMD", "-MF", READ_FILES, "-o", &product]);
    for folder in source.parent().into_iter().chain(folders.iter().map(PathBuf::as_path)) {
        command.arg("-I").arg(folder);
    }
    command.arg(source).arg("-lm");
    let identity = String::from_utf8_lossy(&version.stdout).into_owned();
    let made = InPlace { command, product, identity }.compile(cache)?;
    Ok((Program::at(made.path), made.inputs))
}

/// The words in `variable`, or else the `usual` program.
fn command_line(variable: &str, usual: &str) -> Result<Vec<String>, Error> {
    let words = words::split(&env::var(variable).unwrap_or_default()).context(variable)?;
    Ok(if words.is_empty() { vec![usual.to_owned()] } else { words })
}
