//! Writing a user's files, so that a failure leaves none half-written.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Component, Path};

use crate::error::{Context, Result};

/// Makes the folders above `path`.
pub fn make_room(path: &Path) -> Result<()> {
    path.parent().map_or(Ok(()), |folder| fs::create_dir_all(folder).at(folder))
}

/// Writes a new file and tells whether it did: one that exists is left as it is.
pub fn create(path: &Path, contents: &[u8]) -> Result<bool> {
    make_room(path)?;
    let written = match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(false),
        file => file.at(path)?.write_all(contents),
    };
    if written.is_err() {
        fs::remove_file(path).ok();
    }
    written.map(|()| true).at(path)
}

/// Gives `path` these contents in one step.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    make_room(path)?;
    let draft = path.with_file_name(format!(".draft-{}", std::process::id()));
    let written = fs::write(&draft, contents).and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        fs::remove_file(&draft).ok();
    }
    written.at(path)
}

/// The text of a file that need not exist.
pub fn read_if_present(path: &Path) -> Result<Option<String>> {
    match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        text => text.map(Some).at(path),
    }
}

/// Whether `path` is a file, a link, or a folder that holds anything.
pub fn is_taken(path: &Path) -> bool {
    match fs::read_dir(path) {
        Ok(mut entries) => entries.next().is_some(),
        Err(_) => path.symlink_metadata().is_ok(),
    }
}

/// Whether `path`, joined to a folder, names something in that folder.
pub fn stays_inside(path: &str) -> bool {
    !path.is_empty()
        && Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
}

/// Removes the folders between `path` and `top` that have become empty.
pub fn remove_empty_folders(path: &Path, top: &Path) {
    let folders = path.ancestors().skip(1);
    for folder in folders.take_while(|folder| folder.starts_with(top) && *folder != top) {
        fs::remove_dir(folder).ok();
    }
}
