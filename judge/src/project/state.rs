//! `.goishi/`: what the tool has to remember after `cargo clean`.
//!
//! All of it is of one machine, but for the record of what `init` wrote. The folder tells Git so
//! itself, and thus works in any package, whatever its own `.gitignore` says.

use std::path::{Path, PathBuf};

use crate::base::error::Result;
use crate::base::files;
use crate::project::layout::STATE;

const GIT_IGNORE: &str = "*\n!record\n";

/// The file `name` of the project in `root`.
pub fn path(root: &Path, name: &str) -> PathBuf {
    root.join(STATE).join(name)
}

/// The text of the file `name`, if there is one.
pub fn read(root: &Path, name: &str) -> Result<Option<String>> {
    files::read_if_present(&path(root, name))
}

/// Gives the file `name` this text in one step.
pub fn write(root: &Path, name: &str, text: &str) -> Result<()> {
    files::create(&path(root, ".gitignore"), GIT_IGNORE.as_bytes())?;
    files::replace(&path(root, name), text.as_bytes())
}
