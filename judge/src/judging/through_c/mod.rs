//! Compiling one file of Rust by way of WebAssembly and C.

mod compiler;
mod library;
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
pub struct Original<'a> {
    /// The program's name in the cache.
    pub name: &'a str,
    /// The whole program, in one file.
    pub text: &'a str,
    pub edition: Edition,
    /// The part that the user wrote, which opens the C as a comment.
    pub solution: &'a str,
    /// rustc's flags for the native build. Those about the language's meaning carry over.
    pub flags: &'a [String],
    /// The most bytes that the file may have, by [`c::size_as_sent`].
    pub limit: Option<usize>,
    /// The CPU time allowed to rustc.
    pub time: Duration,
    /// Called before the long wait for Rust's library, if that has to be built.
    pub announce_library: &'a dyn Fn(),
}

/// A file of C.
pub struct Translation {
    pub text: String,
    /// Whether the fastest code was over the limit. If the smallest is too, this is the smallest.
    pub is_optimised_for_size: bool,
}

/// The C for `original`, with its steps kept under `cache`; or the messages on what C cannot do.
pub fn generate(
    original: &Original,
    rustc: &WasmCompiler,
    cache: &Path,
) -> Result<Translation, BuildError> {
    let preface = c::comment(original.solution);
    let room = original.limit.unwrap_or(USUAL_LIMIT).saturating_sub(c::size_as_sent(&preface));
    let mut codes: Vec<String> = Vec::new();
    for level in LEVELS {
        codes.push(code(original, level, room, rustc, cache)?);
        if original.limit.is_none() || codes.iter().any(|code| c::size_as_sent(code) <= room) {
            break;
        }
    }
    let smallest =
        codes.iter().min_by_key(|code| c::size_as_sent(code)).expect("a level was tried");
    Ok(Translation { text: preface + smallest, is_optimised_for_size: codes.len() > 1 })
}

/// The generated part of the file, at one level of optimisation.
fn code(
    original: &Original,
    level: &str,
    room: usize,
    rustc: &WasmCompiler,
    cache: &Path,
) -> Result<String, BuildError> {
    let flags = rustc::flags(original, level);
    let build = hash((this_build(), rustc.identity(), original.text, &flags, room));
    let name = format!("{}.wasm", original.name);
    let file = cached_build(cache, &name, &format!("{build}.c"), |scratch| {
        let wasm = rustc.compile(original, &flags, scratch)?;
        let code = c::translate(&wasm, room).map_err(|error| match error {
            c::Untranslatable::Import(_) => BuildError::Rejected(format!("error: {error}")),
            _ => Error(error.to_string()).into(),
        })?;
        let path = scratch.path().join("code.c");
        fs::write(&path, code).at(&path)?;
        Ok(path)
    })?;
    Ok(fs::read_to_string(&file).at(&file)?)
}
