//! Each problem's last verdict, for `list`. Losing one does no harm, so nothing here fails.
//!
//! A verdict is on the problem's source and samples, and on the other files that its test read. The
//! first two are known by a stamp that holds when they move, and the others by their dates.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::base::cache::hash;
use crate::base::files;
use crate::bundler::{Problem, Project};
use crate::judging::Verdict;
use crate::project::check::{Options, Status, Summary};
use crate::project::facts::{Group, Key};
use crate::project::layout::{samples_folder, source};

/// How a problem did.
#[derive(Clone, Copy, PartialEq)]
pub enum LastVerdict {
    /// It did not compile.
    Rejected,
    Ruled(Verdict),
}

impl LastVerdict {
    const ALL: [LastVerdict; 8] = [
        LastVerdict::Rejected,
        LastVerdict::Ruled(Verdict::Accepted),
        LastVerdict::Ruled(Verdict::WrongAnswer),
        LastVerdict::Ruled(Verdict::TimeLimit),
        LastVerdict::Ruled(Verdict::MemoryLimit),
        LastVerdict::Ruled(Verdict::RuntimeError),
        LastVerdict::Ruled(Verdict::OutputLimit),
        LastVerdict::Ruled(Verdict::Unchecked),
    ];

    /// `None` after a pass on some of the cases, which says nothing of the others.
    pub fn of(summary: &Summary) -> Option<LastVerdict> {
        let verdicts = || summary.verdicts.keys().copied();
        let worst = verdicts().find(|verdict| verdict.is_failure()).or(verdicts().next());
        match summary.status() {
            _ if summary.rejected => Some(LastVerdict::Rejected),
            Status::Passed | Status::Undecided if summary.left_out > 0 => None,
            _ => Some(LastVerdict::Ruled(worst.unwrap_or(Verdict::Unchecked))),
        }
    }

    pub fn abbreviation(self) -> &'static str {
        match self {
            LastVerdict::Rejected => "CE",
            LastVerdict::Ruled(verdict) => verdict.abbreviation(),
        }
    }
}

/// A test under way. Its verdict is on the files as they were when it began.
pub struct Pending {
    file: PathBuf,
    own: [PathBuf; 2],
    stamp: String,
    began: SystemTime,
}

impl Pending {
    /// `None` if `options` put another program, other cases or other terms on trial.
    pub fn begin(project: &Project, problem: &Problem, options: &Options) -> Option<Pending> {
        let sets_terms = |(name, _): &(String, String)| {
            name.ends_with("-limit")
                || Key::named(name).is_some_and(|key| key.group == Group::Judging)
        };
        if options.command.is_some()
            || options.cases.is_some()
            || options.flags.iter().any(sets_terms)
        {
            return None;
        }
        let began = SystemTime::now();
        let own = own(project, problem);
        Some(Pending { file: file(project, problem), stamp: stamp(&own), own, began })
    }

    /// Stores a line each for the verdict, the stamp and the other `inputs`, dated at the start.
    pub fn finish(self, verdict: LastVerdict, inputs: &[PathBuf]) {
        let is_other = |path: &&PathBuf| !self.own.iter().any(|own| path.starts_with(own));
        let others = inputs.iter().filter(is_other).filter(|path| path.is_file());
        let mut text = format!("{}\n{}\n", verdict.abbreviation(), self.stamp);
        text.extend(others.map(|path| format!("{}\n", path.display())));
        files::write_whole(&self.file, text, Some(self.began)).ok();
    }
}

/// The last verdict, and whether anything that it was on has changed since.
pub fn read(project: &Project, problem: &Problem) -> Option<(LastVerdict, bool)> {
    let file = file(project, problem);
    let text = fs::read_to_string(&file).ok()?;
    let began = modified(&file)?;
    let mut lines = text.lines();
    let abbreviation = lines.next()?;
    let verdict = LastVerdict::ALL.into_iter().find(|one| one.abbreviation() == abbreviation)?;
    let is_stale = lines.next()? != stamp(&own(project, problem))
        || lines.any(|input| modified(Path::new(input)).is_none_or(|date| date > began));
    Some((verdict, is_stale))
}

/// Drops the verdict of an earlier problem in the same file.
pub fn forget(project: &Project, problem: &Problem) {
    fs::remove_file(file(project, problem)).ok();
}

/// Takes a verdict along with a problem that has moved.
pub fn follow(project: &Project, old: &Problem, new: &Problem) {
    forget(project, new);
    fs::rename(file(project, old), file(project, new)).ok();
}

/// It is named after the whole path, since packages may share a target directory.
fn file(project: &Project, problem: &Problem) -> PathBuf {
    project.target_dir.join("judge").join("verdicts").join(hash(&problem.path))
}

fn own(project: &Project, problem: &Problem) -> [PathBuf; 2] {
    [source(problem).to_owned(), samples_folder(project, problem)]
}

/// Changes with the size and the date of any file at or below `paths`, and with none of their places.
fn stamp(paths: &[PathBuf]) -> String {
    // An editor's drafts and the record of scored runs are hidden.
    let is_shown = |entry: &fs::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut files = Vec::new();
    let mut due = paths.to_vec();
    while let Some(path) = due.pop() {
        match fs::read_dir(&path) {
            // Links among the samples may lead in a circle.
            Ok(_) if path.is_symlink() && !paths.contains(&path) => {}
            Ok(entries) => due.extend(entries.flatten().filter(is_shown).map(|entry| entry.path())),
            Err(_) => files.extend(path.metadata().map(|file| (file.len(), file.modified().ok()))),
        }
    }
    files.sort();
    hash(files)
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}
