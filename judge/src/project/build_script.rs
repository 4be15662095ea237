//! What `build.rs` does: it keeps `target/submit/` in step with the problems.

use std::env;
use std::path::{Path, PathBuf};

use crate::bundler::{self, Project};
use crate::project::submit::{Refreshed, Submissions};

/// Bundles every problem of the package being built.
///
/// With the feature `editor`, it leaves that to `judge/editor`.
/// A problem that cannot be bundled gets a warning and loses its old bundle; the build goes on.
///
/// # Panics
///
/// Outside a build script, or if Cargo cannot describe the package.
pub fn bundle_problems() {
    if cfg!(feature = "editor") {
        return println!("cargo::rerun-if-changed=build.rs");
    }
    let features = env::var("CARGO_CFG_FEATURE").unwrap_or_default();
    bundle(Some(features.split_terminator(',').map(str::to_owned).collect()), 0);
}

/// The same for the package `judge/editor`, which bundles the problems of the project around it.
#[cfg(feature = "editor")]
pub fn bundle_problems_for_editor() {
    bundle(None, 2);
}

/// Bundles the package that is `depth` folders above the one being built.
fn bundle(features: Option<Vec<String>>, depth: usize) {
    if env::var_os(bundler::NESTED).is_some() {
        return;
    }
    let built = PathBuf::from(variable("CARGO_MANIFEST_DIR"));
    let project = project(built.ancestors().nth(depth).unwrap_or(&built)).with_features(features);
    let submissions = Submissions::of(&project);
    let refreshed = submissions.refresh_all(&project).unwrap_or_else(|error| {
        let warning = format!("cannot update the files to paste: {error}");
        Refreshed {
            warnings: vec![warning],
            files: [project.root.join("src")].into(),
            ..Refreshed::default()
        }
    });
    for line in refreshed.warnings.iter().flat_map(|warning| warning.lines()) {
        println!("cargo::warning={line}");
    }
    let layout = ["Cargo.toml", "src/bin"].map(|part| project.root.join(part));
    for path in refreshed.files.iter().chain(&layout) {
        println!("cargo::rerun-if-changed={}", watchable(path, &project).display());
    }
    for name in refreshed.variables {
        println!("cargo::rerun-if-env-changed={name}");
    }
}

/// `path`, or if it is missing the folder that it would appear in. Cargo takes a missing file for
/// changed at every build, which is the lesser evil only where that folder holds the build itself.
fn watchable<'a>(path: &'a Path, project: &Project) -> &'a Path {
    let present = path.ancestors().find(|folder| folder.exists());
    present.filter(|folder| !project.target_dir.starts_with(folder)).unwrap_or(path)
}

fn variable(name: &str) -> std::ffi::OsString {
    env::var_os(name).unwrap_or_else(|| panic!("{name} is not set"))
}

/// The package in `root`, with the target directory of this very build.
fn project(root: &Path) -> Project {
    let mut project = Project::open(root).unwrap_or_else(|error| panic!("{error}"));
    // `--target-dir` shows only in OUT_DIR, which is DIR[/TRIPLE]/PROFILE/build/.../out.
    let out_dir = PathBuf::from(variable("OUT_DIR"));
    let builds = out_dir.ancestors().find(|dir| dir.ends_with("build"));
    let mut dirs = builds.into_iter().flat_map(Path::ancestors).skip(2);
    if let Some(dir) = dirs.find(|dir| !dir.ends_with(variable("TARGET")))
        && dir != project.build_dir
    {
        project.target_dir = dir.to_owned();
    }
    project
}
