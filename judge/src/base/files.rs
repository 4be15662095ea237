//! Writing files, so that a failure leaves none half-written.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Component, Path};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::SystemTime;

use crate::base::error::{Context, Result};

/// Makes the folders above `path`.
pub fn make_room(path: &Path) -> Result<()> {
    path.parent().map_or(Ok(()), |folder| fs::create_dir_all(folder).at(folder))
}

/// Writes a new file in one step, and tells whether it did: one that exists is left as it is.
pub fn create(path: &Path, contents: &[u8]) -> Result<bool> {
    // Unlike a rename, a link never takes the place of a file that has appeared meanwhile.
    let put = |draft: &Path| match fs::hard_link(draft, path) {
        Ok(()) => Ok(true),
        Err(_) if path.symlink_metadata().is_ok() => Ok(false),
        // FAT, for one, has no links.
        Err(_) => fs::rename(draft, path).map(|()| true),
    };
    with_draft(path, contents, put).at(path)
}

/// Gives `path` these contents in one step.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    write_whole(path, contents, None).at(path)
}

/// As [`replace`], dated `date` if one is given. A link stays, and the file it leads to changes.
pub fn write_whole(
    path: &Path,
    contents: impl AsRef<[u8]>,
    date: Option<SystemTime>,
) -> io::Result<()> {
    let path = if path.is_symlink() { &path.canonicalize()? } else { path };
    with_draft(path, contents.as_ref(), |draft| {
        if let Some(date) = date {
            File::options().write(true).open(draft)?.set_modified(date)?;
        }
        fs::rename(draft, path)
    })
}

/// Writes `contents` to a hidden file beside `path`, for `put` to put in its place.
fn with_draft<T>(
    path: &Path,
    contents: &[u8],
    put: impl FnOnce(&Path) -> io::Result<T>,
) -> io::Result<T> {
    static DRAFTS: AtomicUsize = AtomicUsize::new(0);
    let number = DRAFTS.fetch_add(1, Ordering::Relaxed);
    let draft = path.with_file_name(format!(".draft-{}-{number}", std::process::id()));
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let result = fs::write(&draft, contents).and_then(|()| put(&draft));
    fs::remove_file(&draft).ok();
    result
}

/// Waits for the lock named `path`, which lasts until the file is dropped or the process ends. An
/// editor's `cargo check` and a command run side by side after every save.
pub fn lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let file = File::options().create(true).write(true).truncate(false).open(path)?;
    file.lock().map(|()| file)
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
