//! Keeps Cargo's description of a package, which takes it as long to give as we take to bundle.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::{SCRATCH, hash};

const VARIABLES: [&str; 3] =
    ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR", "CARGO_BUILD_BUILD_DIR"];

/// The entry for one manifest, as things stand.
pub struct Entry<'a> {
    manifest: &'a Path,
    /// Changes with every file and variable that the description depends on.
    stamp: String,
}

impl Entry<'_> {
    pub fn of(manifest: &Path) -> Entry<'_> {
        let root = manifest.parent().unwrap_or(manifest);
        let home = env::var_os("CARGO_HOME")
            .map(PathBuf::from)
            .or_else(|| Some(env::home_dir()?.join(".cargo")));
        let settings = root.ancestors().map(|dir| dir.join(".cargo")).chain(home);
        let settings = settings.flat_map(|dir| [dir.join("config.toml"), dir.join("config")]);
        let files = root.ancestors().map(|dir| dir.join("Cargo.toml")).chain(settings);
        let contents: Vec<_> = files.map(|file| fs::read(file).ok()).collect();
        // Cargo finds targets by their files.
        let binaries = fs::read_dir(root.join("src/bin")).into_iter().flatten().flatten();
        let binaries = binaries.flat_map(|entry| [entry.path().join("main.rs"), entry.path()]);
        let others = ["build.rs", "src/lib.rs", "src/main.rs"].map(|file| root.join(file));
        let mut targets: Vec<_> = binaries.chain(others).filter(|file| file.is_file()).collect();
        targets.sort();
        Entry { manifest, stamp: hash((contents, targets, VARIABLES.map(env::var_os))) }
    }

    /// Its file in a target directory.
    pub fn path(&self, target_dir: &Path) -> PathBuf {
        target_dir.join(SCRATCH).join(format!("package-{}", hash(self.manifest)))
    }

    /// The description, if a current one lies where a target directory usually is.
    pub fn read(&self) -> Option<String> {
        let usual = self.manifest.ancestors().skip(1).map(|dir| dir.join("target"));
        let mut dirs = env::var_os(VARIABLES[0]).map(PathBuf::from).into_iter().chain(usual);
        dirs.find_map(|dir| {
            Some(fs::read_to_string(self.path(&dir)).ok()?.strip_prefix(&self.stamp)?.to_owned())
        })
    }

    /// The contents of its file.
    pub fn with(&self, description: &str) -> String {
        format!("{}{description}", self.stamp)
    }
}
