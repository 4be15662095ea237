//! Lets one process at a time change a set of files: an editor's `cargo check` and a command run
//! side by side after every save.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// A holder only writes a few small files, so a lock that lasts this long has lost its process.
const ABANDONED_AFTER: Duration = Duration::from_secs(2);

/// A folder that exists for as long as the lock is held. `File::lock` needs Rust 1.89.
pub struct Lock(PathBuf);

impl Lock {
    pub fn take(path: PathBuf) -> io::Result<Lock> {
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        let start = Instant::now();
        loop {
            match fs::create_dir(&path) {
                Ok(()) => return Ok(Lock(path)),
                Err(error) if start.elapsed() > ABANDONED_AFTER => {
                    return if path.is_dir() { Ok(Lock(path)) } else { Err(error) };
                }
                // Windows denies access to a folder that is being removed.
                Err(error) if error.kind() == ErrorKind::PermissionDenied && cfg!(windows) => {}
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                Err(error) => return Err(error),
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        fs::remove_dir(&self.0).ok();
    }
}
