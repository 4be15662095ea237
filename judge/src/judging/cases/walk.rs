//! Listing the files below a folder, but for those that are never cases.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::base::error::{Context, Result};

/// Everything below some folders.
#[derive(Default)]
pub struct Walk {
    pub files: Vec<PathBuf>,
    pub folders: Vec<PathBuf>,
    /// The folders by their real paths, since links may lead in a circle.
    entered: HashSet<PathBuf>,
}

impl Walk {
    pub fn enter(&mut self, folder: &Path) -> Result<()> {
        if !folder.is_dir() || !self.entered.insert(folder.canonicalize().at(folder)?) {
            return Ok(());
        }
        self.folders.push(folder.to_owned());
        for path in entries(folder)? {
            if !path.is_dir() {
                self.files.push(path);
            } else if holds_cases(&path) {
                self.enter(&path)?;
            }
        }
        Ok(())
    }
}

/// What `folder` holds, without hidden files such as an editor's or macOS's `._1.in`.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).at(folder)? {
        let entry = entry.at(folder)?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

/// False for what Cargo builds, and for the folders with which a Kattis package tests itself.
fn holds_cases(folder: &Path) -> bool {
    let is_beside = |name: &str| folder.with_file_name(name).exists();
    match &*folder.file_name().unwrap_or_default().to_string_lossy() {
        "target" => !is_beside("Cargo.toml"),
        name if name.starts_with("invalid_") || name == "valid_output" => {
            !is_beside("sample") && !is_beside("secret")
        }
        name => name == "data" || !(is_beside("problem.yaml") && is_beside("data")),
    }
}
