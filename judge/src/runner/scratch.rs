//! Folders that last for one run.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::error::{Context, Result};
use crate::os;

/// A new folder, removed when it is dropped or the tool is interrupted.
pub struct Scratch(PathBuf);

impl Scratch {
    /// Makes a folder in `parent`.
    pub fn new(parent: &Path) -> Result<Scratch> {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        fs::create_dir_all(parent).at(parent)?;
        loop {
            let number = MADE.fetch_add(1, Ordering::Relaxed);
            let path = parent.join(format!("goishi-{}-{number}", std::process::id()));
            match fs::create_dir(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
                made => made.at(&path)?,
            }
            os::temporary_folders().push(path.clone());
            return Ok(Scratch(path));
        }
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Makes an empty file, in place of any of that name.
    pub fn create(&self, name: &str) -> Result<(PathBuf, File)> {
        let path = self.0.join(name);
        // Truncating it instead would make ext4 write the file to disk on closing.
        let _ = fs::remove_file(&path);
        let file = File::create(&path).at(&path)?;
        Ok((path, file))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
        os::temporary_folders().retain(|folder| *folder != self.0);
    }
}
