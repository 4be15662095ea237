//! Where a project keeps its problems' files.
//!
//! ```text
//! in hand     src/bin/NAME.rs               samples/NAME/
//! archived    src/archive/CONTEST/NAME.rs   src/archive/CONTEST/samples/NAME/
//! ```
//!
//! In both places `NAME/main.rs` may stand for `NAME.rs`.

use std::path::{Path, PathBuf};

use crate::bundler::{Problem, Project};

/// The folder, from a project's root, of what the tool has to remember after `cargo clean`.
pub const STATE: &str = ".goishi";

/// The name of the folders that hold cases and helpers.
pub const SAMPLES: &str = "samples";

/// A place for problems: the hand, or one contest in the archive.
#[derive(Clone, PartialEq, Eq)]
pub struct Shelf {
    /// The folder of the problems' sources.
    pub sources: PathBuf,
    /// The folder of their samples' folders.
    pub samples: PathBuf,
}

impl Shelf {
    /// Where Cargo builds problems.
    pub fn in_hand(project: &Project) -> Shelf {
        Shelf { sources: project.root.join("src").join("bin"), samples: project.root.join(SAMPLES) }
    }

    pub fn archived(project: &Project, contest: &str) -> Shelf {
        let sources = archive_folder(project).join(contest);
        Shelf { samples: sources.join(SAMPLES), sources }
    }

    pub fn of(project: &Project, problem: &Problem) -> Shelf {
        match archived_in(project, problem) {
            Some(contest) => Shelf::archived(project, contest),
            None => Shelf::in_hand(project),
        }
    }
}

pub fn archive_folder(project: &Project) -> PathBuf {
    project.root.join("src").join("archive")
}

/// The name of the archive's folder that holds `problem`, unless it is in hand.
pub fn archived_in<'a>(project: &Project, problem: &'a Problem) -> Option<&'a str> {
    let inside = problem.path.strip_prefix(archive_folder(project)).ok()?;
    // A manifest may name a binary anywhere.
    inside.iter().next()?.to_str().filter(|_| !project.problems.contains(problem))
}

/// A problem's file, or its folder if it is `NAME/main.rs`.
pub fn source(problem: &Problem) -> &Path {
    problem.path.parent().filter(|_| problem.path.ends_with("main.rs")).unwrap_or(&problem.path)
}

/// What a problem's files are called: its name, without the contest that tells namesakes apart.
pub fn stem<'a>(project: &Project, problem: &'a Problem) -> &'a str {
    let of_file = || source(problem).file_stem()?.to_str();
    archived_in(project, problem).and_then(|_| of_file()).unwrap_or(&problem.name)
}

/// The folder of a problem's cases and helpers.
pub fn samples_folder(project: &Project, problem: &Problem) -> PathBuf {
    Shelf::of(project, problem).samples.join(stem(project, problem))
}
