//! Where a project keeps its problems' files.

use std::path::PathBuf;

use crate::bundle::Project;

/// The folder of a problem's cases and helpers.
pub fn samples_folder(project: &Project, name: &str) -> PathBuf {
    project.root.join("samples").join(name)
}
