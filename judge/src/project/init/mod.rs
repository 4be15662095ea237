//! Starts a contest project, and brings one up to this version: the library, this tool, the manual.
//!
//! The tool's source is part of the project, since `build.rs` calls it. The project thus needs no
//! installed tool, and its bundles change only when its owner runs `upgrade`.

mod clash;
mod merge;
mod prelude;
mod record;
mod shipped;
mod sources;
mod upgrade;

use std::path::Path;

pub use record::fingerprint;
pub use shipped::FIRST_PROBLEM;
pub use upgrade::UpgradePlan;

use crate::base::error::{Result, Shown, fail};
use crate::base::files;
use record::Fingerprints;
use shipped::RECORD;

/// Writes a project in `dir`, or nothing if that would replace a file. One that is half written
/// is finished.
pub fn init(dir: &Path) -> Result<()> {
    let mut shipped = shipped::files()?;
    // A tool built in a user's project ships their additions, which that project's record omits.
    if !shipped.contains_key(RECORD) {
        shipped.insert(RECORD.to_owned(), Fingerprints::of(&shipped)?.to_string());
    }
    for (name, text) in &shipped {
        let path = dir.join(name);
        let is_written = std::fs::read(&path).is_ok_and(|found| found == text.as_bytes());
        if let Some(other) = in_the_way(&path).filter(|_| !is_written) {
            fail!("{} exists, so nothing was written; name a new folder", Shown(other));
        }
    }
    for (name, text) in &shipped {
        files::create(&dir.join(name), text.as_bytes())?;
    }
    Ok(())
}

/// What is at `path`, or is a file where `path` needs a folder.
fn in_the_way(path: &Path) -> Option<&Path> {
    let exists = |other: &Path| other.symlink_metadata().is_ok();
    path.ancestors().find(|other| exists(other) && (*other == path || !other.is_dir()))
}
