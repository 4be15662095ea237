//! Noticing that files were saved.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// How often files are looked at, and how long an editor gets to finish saving.
pub const PAUSE: Duration = Duration::from_millis(40);

type Version = Option<(SystemTime, u64)>;

fn version(path: &Path) -> Version {
    let facts = path.metadata().ok()?;
    Some((facts.modified().ok()?, facts.len()))
}

/// The files and folders that one run depended on, as that run saw them.
pub struct Snapshot {
    versions: Vec<(PathBuf, Version)>,
    saved_meanwhile: bool,
}

impl Snapshot {
    /// Looks at `paths`.
    pub fn now(paths: Vec<PathBuf>) -> Snapshot {
        let versions = paths.into_iter().map(|path| (path.clone(), version(&path))).collect();
        Snapshot { versions, saved_meanwhile: false }
    }

    /// Looks at `paths` after a run that began at `start`.
    pub fn since(start: SystemTime, paths: Vec<PathBuf>) -> Snapshot {
        let Snapshot { versions, .. } = Snapshot::now(paths);
        // File times come from a coarser clock, which may lag.
        let during = start - PAUSE / 2..=SystemTime::now();
        let saved_meanwhile = versions
            .iter()
            .any(|(_, version)| version.is_some_and(|(time, _)| during.contains(&time)));
        Snapshot { versions, saved_meanwhile }
    }

    pub fn is_stale(&self) -> bool {
        self.saved_meanwhile || self.versions.iter().any(|(path, seen)| version(path) != *seen)
    }
}
