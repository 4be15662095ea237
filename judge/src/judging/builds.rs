//! Running a compiler, and keeping what it makes.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::{Scratch, capture};
use crate::base::cache::{Cache, Inputs};
use crate::base::error::{Context, Error, Result};
use crate::base::files;
use crate::base::os::Exit;
use crate::base::terms::Limits;

/// What the source is called in the compiler's messages and in panics.
pub const SOURCE_NAME: &str = "goishi_bundle.rs";

/// How many builds of one program the cache keeps.
const BUILDS_KEPT: usize = 4;

/// Why there is no program.
#[derive(Clone, Debug)]
pub enum BuildError {
    /// The source is at fault, as these messages say. For a solution that is the verdict CE.
    Rejected(String),
    /// The tool could not do its job.
    Tool(Error),
}

impl BuildError {
    /// The same, with a rejection's messages passed through `reword`.
    pub(crate) fn reworded(self, reword: impl FnOnce(&str) -> String) -> BuildError {
        match self {
            BuildError::Rejected(messages) => BuildError::Rejected(reword(&messages)),
            other => other,
        }
    }
}

impl From<Error> for BuildError {
    fn from(error: Error) -> BuildError {
        BuildError::Tool(error)
    }
}

/// The build `file` of the program `name`, kept under `cache`.
/// The file's name must tell all that it is made from. Unless it is there and whole, `make` is
/// given a scratch folder, and gives the path of what it has made in it.
pub fn cached_build(
    cache: &Path,
    name: &str,
    file: &str,
    make: impl FnOnce(&Scratch) -> Result<PathBuf, BuildError>,
) -> Result<PathBuf, BuildError> {
    let folder = cache.join("bin").join(name);
    let kept = folder.join(file);
    // The entry beside a build has that build as its input, and so vouches for it.
    let entries = Cache::at(folder.clone());
    let key = format!("{file}.entry");
    if entries.get(&key).is_some() {
        return Ok(kept);
    }
    let scratch = Scratch::new(cache)?;
    let made = make(&scratch)?;
    // Another process may have made the same build meanwhile, and be using it.
    let lock = cache.join("bin").join(format!("{name}.turn"));
    let _lock = files::lock(&lock).at(&lock)?;
    if entries.get(&key).is_none() {
        fs::create_dir_all(&folder).at(&folder)?;
        forget_old_builds(&folder);
        fs::rename(&made, &kept).at(&kept)?;
        entries.put(&key, &Inputs::of([kept.clone()]), &[]);
    }
    Ok(kept)
}

/// Runs a compiler in `scratch` for at most `time`.
pub fn run_compiler(
    mut command: Command,
    time: Duration,
    scratch: &Scratch,
) -> Result<(), BuildError> {
    command.current_dir(scratch.path());
    // An error in C that the tool has generated is its own.
    let is_generated = command.get_args().any(|word| word == "program.c");
    let limits = Limits { time, stack: u64::MAX, ..Limits::GENEROUS };
    let run = capture(command, None, &limits, scratch, "compiler")?;
    let Some(fault) = run.outcome.fault(&limits) else { return Ok(()) };
    let mut messages = Vec::new();
    let read = fs::File::open(&run.stderr).map(|file| file.take(1 << 20));
    read.and_then(|mut file| file.read_to_end(&mut messages)).at(&run.stderr)?;
    let messages = String::from_utf8_lossy(&messages).into_owned();
    // Only a failure that the source causes is a verdict: not a bad flag or a lost linker.
    let quotes_source = !is_generated && messages.contains(" | ");
    let rejected = messages.contains(SOURCE_NAME) || messages.contains("error[E") || quotes_source;
    Err(match (run.outcome.excess, run.outcome.exit) {
        (Some(_), _) => BuildError::Rejected(format!("error: the compiler was stopped: {fault}")),
        (None, Exit::Code(1)) if rejected => BuildError::Rejected(messages),
        _ => Error(format!("the compiler failed ({fault}):\n{}", messages.trim_end())).into(),
    })
}

fn forget_old_builds(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut builds: Vec<_> = entries
        .filter_map(|one| Some((one.metadata().ok()?.modified().ok()?, one.path())))
        .collect();
    builds.sort();
    // Each is a file and its entry.
    for (_, path) in builds.iter().rev().skip(2 * (BUILDS_KEPT - 1)) {
        let _ = fs::remove_file(path);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_build_that_finishes_second_leaves_the_first_in_place() {
        let cache = Scratch::new(&std::env::temp_dir()).unwrap();
        let write = |scratch: &Scratch, text: &str| {
            let path = scratch.path().join("made");
            fs::write(&path, text).unwrap();
            Ok(path)
        };
        let built = cached_build(cache.path(), "a", "1", |slow| {
            cached_build(cache.path(), "a", "1", |quick| write(quick, "first")).unwrap();
            write(slow, "second")
        });
        assert_eq!(fs::read_to_string(built.unwrap()).unwrap(), "first");
    }
}
