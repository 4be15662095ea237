//! Noticing that files were saved, and which problems are due for a test.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::bundler::{Problem, Project};
use crate::judging::Cancel;
use crate::project::facts::header_line;
use crate::project::layout::{samples_folder, source};
use crate::project::scaffold::template::{self, MULTI, SINGLE};

/// How often files are looked at, and how long an editor gets to finish saving.
pub const PAUSE: Duration = Duration::from_millis(40);

type Version = Option<(SystemTime, u64)>;

fn version(path: &Path) -> Version {
    let facts = path.metadata().ok()?;
    Some((facts.modified().ok()?, facts.len()))
}

/// Some files and folders, as they were at one time.
pub struct Snapshot {
    versions: Vec<(PathBuf, Version)>,
    saved_meanwhile: bool,
}

impl Snapshot {
    /// Looks at `paths`.
    pub fn now(paths: impl IntoIterator<Item = PathBuf>) -> Snapshot {
        let versions = paths.into_iter().map(|path| (path.clone(), version(&path))).collect();
        Snapshot { versions, saved_meanwhile: false }
    }

    /// Looks at `paths` after a run that began at `start`.
    fn since(start: SystemTime, paths: Vec<PathBuf>) -> Snapshot {
        let Snapshot { versions, .. } = Snapshot::now(paths);
        // File times come from a coarser clock, which may lag.
        let during = start - PAUSE / 2..=SystemTime::now();
        let mut times = versions.iter().filter_map(|(_, version)| Some(version.as_ref()?.0));
        let saved_meanwhile = times.any(|time| during.contains(&time));
        Snapshot { versions, saved_meanwhile }
    }

    pub fn is_stale(&self) -> bool {
        self.saved_meanwhile || self.versions.iter().any(|(path, seen)| version(path) != *seen)
    }

    fn paths(&self) -> impl Iterator<Item = PathBuf> {
        self.versions.iter().map(|(path, _)| path.clone())
    }

    /// Does `work`, and calls it off as soon as this is stale. Tells whether it ran to its end.
    fn guard(&self, work: impl FnOnce()) -> bool {
        let stale = Cancel::default();
        let done = Cancel::default();
        std::thread::scope(|scope| {
            let guard = scope.spawn(|| {
                while !done.is_set() && !self.is_stale() {
                    std::thread::park_timeout(PAUSE);
                }
                if !done.is_set() {
                    stale.abandon();
                }
            });
            stale.cover(work);
            done.set();
            guard.thread().unpark();
        });
        !stale.is_set()
    }
}

/// What the last test of each problem depended on, by the problem's name.
pub type Dependencies = HashMap<String, Vec<PathBuf>>;

/// What a watch has seen.
#[derive(Default)]
pub struct Watch {
    /// For each problem that has been tested to the end, all that its result depends on.
    tested: HashMap<String, Snapshot>,
    /// Where saves are followed: each problem's own files.
    own: Option<HashMap<String, Snapshot>>,
    /// Where saves are followed: the problem that was saved last.
    current: Option<String>,
}

impl Watch {
    /// A watch that tests nothing until one of the problems is saved, and then only that one.
    pub fn following_saves(project: &Project) -> Watch {
        let own = project.problems.iter().map(|one| (one.name.clone(), own_files(project, one)));
        Watch { own: Some(own.collect()), ..Watch::default() }
    }

    /// Those of `problems` that are to be tested now.
    pub fn due(&mut self, project: &Project, problems: &[Problem]) -> Vec<Problem> {
        let mut due = problems.to_vec();
        if let Some(own) = &mut self.own {
            due.retain(|problem| own.get(&problem.name).is_none_or(Snapshot::is_stale));
            own.extend(due.iter().map(|one| (one.name.clone(), own_files(project, one))));
            due.retain(|problem| !is_template(project, problem));
            if let Some(saved) = due.iter().max_by_key(|problem| version(&problem.path)) {
                self.tested.remove(&saved.name);
                self.current = Some(saved.name.clone());
            }
            let is_current = |problem: &&Problem| Some(&problem.name) == self.current.as_ref();
            due = problems.iter().filter(is_current).cloned().collect();
        }
        due.retain(|problem| self.tested.get(&problem.name).is_none_or(Snapshot::is_stale));
        due
    }

    /// Has `test` test the problems that are `due`, unless a newer save calls that off. Tells
    /// whether it ran to its end.
    pub fn run(&mut self, due: &[Problem], test: impl FnOnce() -> Dependencies) -> bool {
        let earlier: Vec<_> = due.iter().filter_map(|one| self.tested.remove(&one.name)).collect();
        let known = earlier.iter().chain(self.own.iter().flat_map(HashMap::values));
        let watched = known.flat_map(Snapshot::paths).chain(due.iter().map(|one| one.path.clone()));
        let start = SystemTime::now();
        let mut dependencies = Dependencies::new();
        let is_complete = Snapshot::now(watched).guard(|| dependencies = test());
        if is_complete {
            let seen =
                dependencies.into_iter().map(|(name, paths)| (name, Snapshot::since(start, paths)));
            self.tested.extend(seen);
        }
        is_complete
    }
}

/// A problem's source and samples, and what their folders hold.
fn own_files(project: &Project, problem: &Problem) -> Snapshot {
    let tops = [source(problem).to_owned(), samples_folder(project, problem)];
    let inside = tops.iter().flat_map(std::fs::read_dir).flatten().flatten();
    Snapshot::now(inside.map(|entry| entry.path()).chain(tops.clone()))
}

/// Whether `problem` is still as `new` or `listen` wrote it.
fn is_template(project: &Project, problem: &Problem) -> bool {
    let body = |text: &str| -> String {
        text.lines().filter(|line| header_line(line).is_none()).collect()
    };
    let written = std::fs::read_to_string(&problem.path).map(|text| body(&text)).ok();
    let mut templates = [SINGLE, MULTI].into_iter().flat_map(|kind| template::text(project, kind));
    templates.any(|text| Some(body(&text)) == written)
}
