//! Cargo's description of a package, which takes it as long to give as we take to bundle.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::{cargo, stdout};
use crate::base::cache::{Cache, Inputs, hash};
use crate::bundler::error::Result;

const VARIABLES: [&str; 3] =
    ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR", "CARGO_BUILD_BUILD_DIR"];

/// What `cargo metadata --no-deps` says of one manifest.
pub struct Description {
    pub text: String,
    /// The manifests and settings that it came from.
    pub inputs: Inputs,
    /// The rest of what it came from, if it is not cached yet.
    surroundings: Option<String>,
}

impl Description {
    /// The cached description, or else Cargo's.
    pub fn of(manifest: &Path) -> Result<Description> {
        let root = manifest.parent().unwrap_or(manifest);
        let surroundings = hash((targets(root), VARIABLES.map(env::var_os)));
        for dir in usual_target_dirs(root) {
            if let Some(entry) = Cache::of(&dir).get(&key(manifest))
                && let Ok([then, text]) = <[String; 2]>::try_from(entry.fields)
                && then == surroundings
            {
                return Ok(Description { text, inputs: entry.inputs, surroundings: None });
            }
        }
        let inputs = Inputs::of(settings(root));
        let text = stdout(&mut cargo(manifest, &["metadata", "--format-version=1", "--no-deps"]))?;
        Ok(Description { text, inputs, surroundings: Some(surroundings) })
    }

    /// Caches it in `target_dir`, if that exists: looking at a project creates nothing.
    pub fn cache(&self, manifest: &Path, target_dir: &Path) {
        if let Some(surroundings) = self.surroundings.as_ref().filter(|_| target_dir.is_dir()) {
            Cache::of(target_dir).put(&key(manifest), &self.inputs, &[surroundings, &self.text]);
        }
    }
}

/// Where the target directory of a package in or above `dir` usually is.
pub fn usual_target_dirs(dir: &Path) -> impl Iterator<Item = PathBuf> {
    let packages = dir.ancestors().filter(|folder| folder.join("Cargo.toml").is_file());
    let named = env::var_os(VARIABLES[0]).map(PathBuf::from);
    named.into_iter().chain(packages.map(|folder| folder.join("target")))
}

fn key(manifest: &Path) -> String {
    format!("package-{}", hash(manifest))
}

/// Every manifest and configuration that Cargo may read for the package in `root`.
fn settings(root: &Path) -> impl Iterator<Item = PathBuf> {
    root.ancestors().map(|dir| dir.join("Cargo.toml")).chain(configurations(root))
}

pub(super) fn configurations(root: &Path) -> impl Iterator<Item = PathBuf> {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let folders = root.ancestors().map(|dir| dir.join(".cargo")).chain(home);
    folders.flat_map(|dir| [dir.join("config.toml"), dir.join("config")])
}

/// The files by which Cargo finds targets that the manifest does not list.
fn targets(root: &Path) -> Vec<PathBuf> {
    let folders = ["src/bin", "examples"].map(|folder| fs::read_dir(root.join(folder)));
    let binaries = folders.into_iter().flatten().flatten().flatten();
    let binaries = binaries.flat_map(|entry| [entry.path().join("main.rs"), entry.path()]);
    let others = ["build.rs", "src/lib.rs", "src/main.rs"].map(|file| root.join(file));
    let mut targets: Vec<_> = binaries.chain(others).filter(|file| file.is_file()).collect();
    targets.sort();
    targets
}
