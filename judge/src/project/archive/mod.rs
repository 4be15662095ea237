//! The archive: finished problems, a folder a contest, which Cargo does not build.
//!
//! Nothing here is read unless a command asks for an archived problem, so the archive's size costs
//! the problems in hand nothing.

mod belongings;
mod journal;
mod links;
mod references;
mod transfer;

use std::collections::HashMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub(crate) use journal::resume;
pub(crate) use transfer::{transfer, with_all_solutions};

use crate::base::error::{Context, Error};
use crate::bundler::{Problem, Project};
use crate::project::layout::{SAMPLES, archive_folder};

/// The archived problems of `project`, by contest and name.
///
/// A problem is named after its file. If another problem has that name too, it is `CONTEST-NAME`.
pub fn problems(project: &Project) -> Result<Vec<Problem>, Error> {
    let mut found = Vec::new();
    for (contest, folder) in entries(&archive_folder(project))? {
        for (name, path) in entries(&folder)? {
            let problem = match name.strip_suffix(".rs") {
                Some("mod") => continue,
                Some(stem) => Problem { name: stem.to_owned(), path },
                None if name != SAMPLES && path.join("main.rs").is_file() => {
                    Problem { name, path: path.join("main.rs") }
                }
                None => continue,
            };
            found.push((contest.clone(), problem));
        }
    }
    // A manifest may name a binary in the archive, which is then in hand.
    let in_archive = |problem: &&Problem| problem.path.starts_with(archive_folder(project));
    for built in project.problems.iter().filter(in_archive) {
        found.retain(|(_, problem)| problem.path != built.path);
    }

    let mut bearers = HashMap::<String, usize>::new();
    for problem in found.iter().map(|(_, problem)| problem).chain(&project.problems) {
        *bearers.entry(problem.name.to_lowercase()).or_default() += 1;
    }
    let named =
        found.into_iter().map(|(contest, problem)| match bearers[&problem.name.to_lowercase()] {
            1 => problem,
            _ => Problem { name: format!("{contest}-{}", problem.name), ..problem },
        });
    Ok(named.collect())
}

/// The name and path of all that is not hidden in `folder`, in order. What is no folder has none.
fn entries(folder: &Path) -> Result<Vec<(String, PathBuf)>, Error> {
    let listing = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound || folder.is_file() => {
            return Ok(Vec::new());
        }
        listing => listing.at(folder)?,
    };
    let mut entries = Vec::new();
    for entry in listing {
        let entry = entry.at(folder)?;
        let name = entry.file_name().into_string().ok().filter(|name| !name.starts_with('.'));
        entries.extend(name.map(|name| (name, entry.path())));
    }
    entries.sort_by(|a, b| a.0.cmp(&b.0));
    Ok(entries)
}
