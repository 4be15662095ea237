//! Each problem's last verdict, for `list`. Losing one does no harm, so nothing here fails.

use std::fs;
use std::path::PathBuf;

use crate::base::cache::hash;
use crate::base::files;
use crate::bundler::{Problem, Project};
use crate::project::check::{Status, Summary};

fn file(project: &Project, problem: &Problem) -> PathBuf {
    let path = problem.path.strip_prefix(&project.root).unwrap_or(&problem.path);
    project.target_dir.join("judge").join("verdicts").join(hash(path))
}

/// Changes with every edit to the problem's file.
fn version(problem: &Problem) -> String {
    hash(fs::read(&problem.path).ok())
}

/// A test under way. Its verdict is on the text that the problem had when it began.
pub struct Pending {
    file: PathBuf,
    version: String,
}

impl Pending {
    pub fn begin((project, problem): (&Project, &Problem)) -> Pending {
        Pending { file: file(project, problem), version: version(problem) }
    }

    pub fn finish(self, summary: &Summary) {
        // A pass on some of the cases says nothing of the others.
        if summary.left_out > 0 && summary.status() != Status::Failed {
            return;
        }
        let failure = summary.verdicts.keys().find(|verdict| verdict.is_failure());
        let verdict = match failure.or(summary.verdicts.keys().next()) {
            _ if summary.rejected => "CE",
            Some(&verdict) => verdict.abbreviation(),
            None => "?",
        };
        files::replace(&self.file, format!("{} {verdict}", self.version).as_bytes()).ok();
    }
}

/// The last verdict, and whether the problem has been edited since.
pub fn read(project: &Project, problem: &Problem) -> Option<(String, bool)> {
    let text = fs::read_to_string(file(project, problem)).ok()?;
    let (tested, verdict) = text.split_once(' ')?;
    Some((verdict.to_owned(), tested != version(problem)))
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
