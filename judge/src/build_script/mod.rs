//! What `build.rs` does: it keeps `target/submit/` in step with the problems.

mod ledger;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs, io};

use crate::bundle::{self, Bundle, Options, Project};
use ledger::Ledger;

/// Bundles every problem of the package being built, and returns that package.
///
/// A problem that cannot be bundled gets a warning and loses its old bundle; the build goes on.
///
/// # Panics
///
/// Outside a build script, or if Cargo cannot describe the package.
pub fn bundle_problems() -> Project {
    let project = project();
    if env::var_os(bundle::NESTED).is_some() {
        return project;
    }
    let (start, mut ledger) = (SystemTime::now(), Ledger::open(out_dir().join("ledger")));
    let mut watched = BTreeSet::from([project.root.join("Cargo.toml"), project.root.join("src")]);
    let mut changed: Vec<_> = project.problems.iter().collect();
    changed.retain(|problem| {
        let files = ledger.confirm(&project.submission(&problem.name), &problem.path);
        files.map(|files| watched.extend(files.iter().cloned())).is_none()
    });
    let files: Vec<_> = changed.iter().map(|problem| problem.path.as_path()).collect();
    let results = bundle::bundle_all(&project, &files, &Options::default());
    for (problem, result) in changed.into_iter().zip(results) {
        let name = &problem.name;
        let stored = match result {
            Ok(bundle) => {
                watched.extend(bundle.inputs.iter().cloned().chain([project.submission(name)]));
                store(&project, name, &bundle).inspect(|()| {
                    if !bundle.volatile {
                        ledger.record(&project.submission(name), &bundle.inputs, start);
                    }
                })
            }
            Err(error) => {
                warn(&format!("{name} is not bundled: {error}"));
                watched.extend(error.inputs);
                project.withdraw(name)
            }
        };
        if let Err(error) = stored {
            warn(&format!("cannot update {}: {error}", project.submission(name).display()));
        }
    }
    if let Err(error) = remove_orphans(&project) {
        warn(&format!("cannot remove the bundles of deleted problems: {error}"));
    }
    // Without it, the next run only takes longer.
    ledger.close().ok();
    for path in watched {
        println!("cargo::rerun-if-changed={}", path.display());
    }
    project
}

fn variable(name: &str) -> std::ffi::OsString {
    env::var_os(name).unwrap_or_else(|| panic!("{name} is not set"))
}

fn out_dir() -> PathBuf {
    variable("OUT_DIR").into()
}

/// The package, with the features and the target directory of this very build.
fn project() -> Project {
    let project = Project::open(Path::new(&variable("CARGO_MANIFEST_DIR")));
    let mut project = project.unwrap_or_else(|error| panic!("{error}"));
    let features = env::var("CARGO_CFG_FEATURE").unwrap_or_default();
    project.features = Some(features.split_terminator(',').map(str::to_owned).collect());
    // `--target-dir` shows only in OUT_DIR, which is DIR[/TRIPLE]/PROFILE/build/.../out.
    let out_dir = out_dir();
    let builds = out_dir.ancestors().find(|dir| dir.ends_with("build"));
    let mut dirs = builds.into_iter().flat_map(Path::ancestors).skip(2);
    if let Some(dir) = dirs.find(|dir| !dir.ends_with(variable("TARGET")))
        && dir != project.build_dir
    {
        project.target_dir = dir.to_owned();
    }
    project
}

/// Writes the bundle, dated as its newest input: Cargo would take a later date for a change.
fn store(project: &Project, name: &str, bundle: &Bundle) -> io::Result<()> {
    let path = project.submission(name);
    if fs::read(&path).ok().as_deref() == Some(bundle.text.as_bytes()) {
        return Ok(());
    }
    let dates = bundle.inputs.iter().flat_map(|input| fs::metadata(input)?.modified());
    project.write(&path, &bundle.text, dates.max().or(Some(SystemTime::UNIX_EPOCH)))
}

fn remove_orphans(project: &Project) -> io::Result<()> {
    let current: BTreeSet<_> =
        project.problems.iter().map(|one| project.submission(&one.name)).collect();
    for entry in fs::read_dir(project.target_dir.join("submit")).into_iter().flatten() {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "rs") && !current.contains(&path) {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

fn warn(message: &str) {
    message.lines().for_each(|line| println!("cargo::warning={line}"));
}
