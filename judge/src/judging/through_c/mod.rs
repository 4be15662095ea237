//! Compiling one file of Rust by way of WebAssembly and C.

mod compiler;
mod rustc;

use std::fs;
use std::path::Path;
use std::time::Duration;

pub use compiler::CCompiler;
pub use rustc::WasmCompiler;

use crate::base::cache::{hash, this_build};
use crate::base::edition::Edition;
use crate::base::error::{Context, Error, Result};
use crate::c;
use crate::judging::{BuildError, cached_build};

/// rustc's levels of optimisation, from the fastest code to the smallest.
const LEVELS: [&str; 3] = ["3", "s", "z"];

/// Where no limit is known, a file is still shortened beyond this size.
const USUAL_LIMIT: usize = 64 << 10;

/// A program or a part of one that is not installed.
pub struct Missing {
    pub what: String,
    /// The command that installs it.
    pub remedy: String,
}

/// One thing to turn into C.
pub struct Job<'a> {
    /// The program's name in the cache.
    pub name: &'a str,
    /// The whole program, in one file.
    pub text: &'a str,
    pub edition: Edition,
    /// The part that the user wrote, which opens the C as a comment.
    pub solution: &'a str,
    /// rustc's flags for the native build. Those about the language's meaning carry over.
    pub flags: &'a [String],
    /// Whether a panic prints its message, which takes more room than all the rest.
    pub has_messages: bool,
    /// The most bytes that the file may have.
    pub limit: Option<usize>,
    /// The CPU time allowed to rustc.
    pub time: Duration,
}

/// A file of C.
pub struct Translation {
    pub text: String,
    /// Whether the fastest code was over the limit. If the smallest is too, this is the smallest.
    pub is_optimised_for_size: bool,
}

/// The C for `job`, with its steps kept under `cache`; or the messages on what C cannot do.
pub fn generate(job: &Job, rustc: &WasmCompiler, cache: &Path) -> Result<Translation, BuildError> {
    let preface = c::comment(job.solution);
    let room = job.limit.unwrap_or(USUAL_LIMIT).saturating_sub(preface.len());
    let mut codes = Vec::new();
    for level in LEVELS {
        codes.push(code(job, level, room, rustc, cache)?);
        if job.limit.is_none() || codes.iter().any(|code| code.len() <= room) {
            break;
        }
    }
    let smallest = codes.iter().min_by_key(|code| code.len()).expect("a level was tried");
    Ok(Translation { text: preface + smallest, is_optimised_for_size: codes.len() > 1 })
}

/// The generated part of the file, at one level of optimisation.
fn code(
    job: &Job,
    level: &str,
    room: usize,
    rustc: &WasmCompiler,
    cache: &Path,
) -> Result<String, BuildError> {
    let flags = rustc::flags(job, level);
    let build = hash((this_build(), rustc.identity(), job.text, &flags, job.has_messages, room));
    let name = format!("{}.wasm", job.name);
    let file = cached_build(cache, &name, &format!("{build}.c"), |scratch| {
        let wasm = rustc.compile(job, &flags, scratch, cache)?;
        let code = c::translate(&wasm, job.has_messages, room).map_err(|error| match error {
            c::Error::Import(_) => BuildError::Rejected(format!("error: {error}")),
            _ => Error(error.to_string()).into(),
        })?;
        let path = scratch.path().join("code.c");
        fs::write(&path, code).at(&path)?;
        Ok(path)
    })?;
    Ok(fs::read_to_string(&file).at(&file)?)
}
