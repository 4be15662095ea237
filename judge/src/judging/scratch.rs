//! Folders that last for one run.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::base::error::{Context, Result, Shown};
use crate::base::os;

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

    /// Makes an empty folder, in place of any of that name.
    pub(crate) fn create_folder(&self, name: &str) -> Result<PathBuf> {
        let path = self.0.join(name);
        let _ = fs::remove_dir_all(&path);
        fs::create_dir(&path).at(&path)?;
        Ok(path)
    }

    /// Fails if the disk is full. Programs write their output here themselves, so ask before
    /// blaming one: on a full disk it panics, or loses the end of its output in silence.
    pub(crate) fn ensure_room(&self) -> Result<()> {
        const PROBE: usize = 256 << 10;
        let path = self.0.join("room");
        let written = fs::write(&path, vec![0; PROBE]);
        let _ = fs::remove_file(&path);
        let parent = self.0.parent().unwrap_or(&self.0);
        written.context(format_args!("no room for the output in {}", Shown(parent)))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
        os::temporary_folders().retain(|folder| *folder != self.0);
    }
}
