//! Where a project keeps its problems' files.
//!
//! ```text
//! in hand     src/bin/NAME.rs               samples/NAME/
//! archived    src/archive/CONTEST/NAME.rs   src/archive/CONTEST/samples/NAME/
//! ```
//!
//! In both places `NAME/main.rs` may stand for `NAME.rs`, and `NAME_dfs.rs` may be another solution
//! to `NAME`.

use std::path::{Path, PathBuf};

use crate::bundler::{Problem, Project};
use crate::project::facts::{header_line, lines};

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

/// The folder of a problem's cases and helpers, which its solutions share.
pub fn samples_folder(project: &Project, problem: &Problem) -> PathBuf {
    named_samples(project, original(project, &problem.path).as_ref().unwrap_or(problem))
}

fn named_samples(project: &Project, problem: &Problem) -> PathBuf {
    Shelf::of(project, problem).samples.join(stem(project, problem))
}

/// The problem to which `file` is another solution, and whose header it inherits.
///
/// `a_dfs.rs` is one to the `a.rs` beside it, unless it has a samples folder or its header tells of
/// another problem. `a_2.rs` and `cup_c.rs` are named as problems are, so they must state the URL.
pub fn original(project: &Project, file: &Path) -> Option<Problem> {
    let ours = problem_in(project, file)?;
    let name = source(&ours).file_stem()?.to_str()?;
    let (beside, suffix) = name.rmatch_indices(['_', '-']).find_map(|(at, _)| {
        let files = [format!("{}.rs", &name[..at]), format!("{}/main.rs", &name[..at])];
        let mut files = files.iter().map(|file| source(&ours).with_file_name(file));
        let file = files.find(|file| file.is_file())?;
        Some((problem_in(project, &file)?, &name[at + 1..]))
    })?;
    if named_samples(project, &ours).exists() {
        return None;
    }
    let first = original(project, &beside.path).unwrap_or(beside);
    let stated = header_lines(file);
    let known = header_lines(&first.path);
    let agrees =
        |key: &str| stated.iter().find(|(found, _)| found == key).map(|line| known.contains(line));
    let is_numbered = suffix.len() < 2 || suffix.bytes().all(|byte| byte.is_ascii_digit());
    let is_same = agrees("url").unwrap_or_else(|| {
        !is_numbered && ["title", "contest"].into_iter().all(|key| agrees(key) != Some(false))
    });
    is_same.then_some(first)
}

/// The problem, in hand or archived, whose `main` is in `file`.
fn problem_in(project: &Project, file: &Path) -> Option<Problem> {
    if let Some(problem) = project.problems.iter().find(|problem| problem.path == file) {
        return Some(problem.clone());
    }
    let nameless = Problem { name: String::new(), path: file.to_owned() };
    let name = source(&nameless).file_stem()?.to_str()?.to_owned();
    file.starts_with(archive_folder(project)).then_some(Problem { name, ..nameless })
}

/// The `//! key: value` lines of a file that have a value, whatever their keys.
pub fn header_lines(path: &Path) -> Vec<(String, String)> {
    let bytes = std::fs::read(path).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    let pairs = lines(&text).filter_map(header_line).filter(|(_, value)| !value.is_empty());
    pairs.map(|(key, value)| (key, value.to_owned())).collect()
}
