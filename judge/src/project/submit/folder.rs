//! Where a package's files to paste go, given that several may share a target directory.
//!
//! The first to come has `submit/` itself, and leaves its name there. Each other package has a
//! folder inside, so no file is ever replaced by that of a namesake.

use std::fs;
use std::path::{Path, PathBuf};

use crate::base::cache::hash;
use crate::base::files;
use crate::bundler::Project;

const CLAIM: &str = ".package";

/// The name of the folder of `project` within `submit`, unless it has `submit` itself.
pub fn of(project: &Project, submit: &Path) -> Option<PathBuf> {
    let root = project.root.canonicalize().unwrap_or_else(|_| project.root.clone());
    // A package that holds its target directory takes it along when it is moved or copied.
    let holds_target = project.target_dir.parent() == Some(&project.root);
    let ours = if holds_target { "../..".into() } else { root.to_string_lossy() };
    let claim = submit.join(CLAIM);
    // A claim that cannot be written is no fault yet: writing the file to paste will say why.
    if !claim.exists() {
        files::create(&claim, ours.as_bytes()).ok();
    }
    let owner = fs::read_to_string(&claim).ok().filter(|owner| *owner != ours)?;
    if !submit.join(owner).join("Cargo.toml").is_file() {
        files::replace(&claim, ours.as_bytes()).ok();
        return None;
    }
    let name = root.file_name().unwrap_or_default().display();
    Some(format!("{name}-{}", &hash(&root)[..6]).into())
}

/// The names of the folders within `submit`.
pub fn all(submit: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(submit).into_iter().flatten().flatten();
    entries.filter(|entry| entry.path().is_dir()).map(|entry| entry.file_name().into())
}
