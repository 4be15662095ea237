//! What `build.rs` does: it keeps `target/submit/` in step with the problems.

use std::env;
use std::path::{Path, PathBuf};

use crate::bundler::{self, Project};
use crate::project::submit::{Refreshed, Submissions};

/// The variables in which the script passes on to the compiler what only it knows of the build.
const TARGET_DIR: &str = "GOISHI_BUILD_TARGET_DIR";
const FEATURES: &str = "GOISHI_BUILD_FEATURES";

/// Bundles every problem of the package being built.
///
/// A problem that cannot be bundled gets a warning and loses its old bundle; the build goes on.
///
/// # Panics
///
/// Outside a build script, or if Cargo cannot describe the package.
pub fn bundle_problems() {
    if env::var_os(bundler::NESTED).is_some() {
        return;
    }
    let features = env::var("CARGO_CFG_FEATURE").unwrap_or_default();
    let mut project = project(&features);
    project.target_dir = target_dir(&project);
    let mut refreshed = refresh(&project);
    let problems = project.root.join("src/bin");
    if cfg!(feature = "editor") {
        // `judge/editor` watches these, and says why.
        let is_its = |path: &Path| {
            path.starts_with(&problems)
                || path.starts_with(&project.target_dir)
                || project.problems.iter().any(|problem| problem.path == path)
        };
        refreshed.files.retain(|path| !is_its(path));
        println!("cargo::rustc-env={TARGET_DIR}={}", project.target_dir.display());
        println!("cargo::rustc-env={FEATURES}={features}");
    } else {
        refreshed.files.insert(problems);
        for line in refreshed.warnings.iter().flat_map(|warning| warning.lines()) {
            println!("cargo::warning={line}");
        }
    }
    refreshed.files.insert(project.root.join("Cargo.toml"));
    refreshed.files.extend(Some(project.root.join("examples")).filter(|folder| folder.is_dir()));
    for path in &refreshed.files {
        println!("cargo::rerun-if-changed={}", watchable(path, &project).display());
    }
    for name in refreshed.variables {
        println!("cargo::rerun-if-env-changed={name}");
    }
}

/// Does the same from within the compiler, if the script has left the problems to it. Gives the
/// items that make the compiler note each file as an input.
pub fn bundle_in_macro() -> String {
    let (Some(target_dir), Ok(features)) = (env::var_os(TARGET_DIR), env::var(FEATURES)) else {
        return String::new();
    };
    let mut project = project(&features);
    project.target_dir = target_dir.into();
    let files = refresh(&project).files.into_iter().filter(|path| path.is_file());
    files
        .map(|path| format!("const _: &[u8] = include_bytes!({:?});", path.to_string_lossy()))
        .collect()
}

fn refresh(project: &Project) -> Refreshed {
    Submissions::of(project).refresh_all(project).unwrap_or_else(|error| Refreshed {
        warnings: vec![format!("cannot update the files to paste: {error}")],
        files: [project.root.join("src")].into(),
        ..Refreshed::default()
    })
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

/// The package being built, with the `features` of this very build.
fn project(features: &str) -> Project {
    let project = Project::open(Path::new(&variable("CARGO_MANIFEST_DIR")));
    let features = features.split_terminator(',').map(str::to_owned).collect();
    project.unwrap_or_else(|error| panic!("{error}")).with_features(Some(features))
}

/// `--target-dir` shows only in OUT_DIR, which is DIR[/TRIPLE]/PROFILE/build/.../out.
fn target_dir(project: &Project) -> PathBuf {
    let out_dir = PathBuf::from(variable("OUT_DIR"));
    let builds = out_dir.ancestors().find(|dir| dir.ends_with("build"));
    let mut dirs = builds.into_iter().flat_map(Path::ancestors).skip(2);
    let dir = dirs.find(|dir| !dir.ends_with(variable("TARGET")));
    dir.filter(|dir| *dir != project.build_dir).unwrap_or(&project.target_dir).to_owned()
}
