//! Has Cargo build one package, for its build script's output or for what it is linked with.

use std::collections::BTreeSet;
use std::env::consts::DLL_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{NESTED, Package, Project, cargo, host, output, selector, strings, text};
use crate::base::json::Json;
use crate::bundler::error::{Error, Result};

/// What Cargo reported of one build.
pub struct Build {
    /// Each message, as printed and as parsed.
    messages: Vec<(String, Json)>,
    complaint: String,
    /// What Cargo was told to build in, and for.
    dir: PathBuf,
    target: String,
}

impl Build {
    /// Builds `package` alone if that gives it the features that it has in the project. Otherwise
    /// it takes the whole project, with this tool as its build dependency.
    pub fn of(project: &Project, package: &Package) -> Result<Build> {
        if package.dir != project.root {
            // Only a full build leaves libraries that a procedural macro can be linked with.
            let verb = if package.is_procedural() { "build" } else { "check" };
            let command = cargo(&project.manifest(), &[verb, "--lib", &selector(&package.id)]);
            let alone = Build::run(project, command)?;
            if alone.features(package).is_ok_and(|features| features == package.features) {
                return Ok(alone);
            }
        }
        let own = selector(text(&project.package, "id"));
        let mut command = cargo(&project.manifest(), &["check", &own]);
        command.args(project.feature_flags()).args(project.some_program());
        Build::run(project, command)
    }

    /// Uses a target directory of its own, as a running build locks the usual one.
    pub(super) fn run(project: &Project, mut command: Command) -> Result<Build> {
        let dir = project.scratch().join("build");
        let target = host()?;
        command.args(["--quiet", "--keep-going", "--message-format=json-render-diagnostics"]);
        // This overrides `build.target`, and a crate that the build itself uses is built apart.
        command.args(["--target", &target]);
        command.env("CARGO_TARGET_DIR", &dir).env("CARGO_BUILD_BUILD_DIR", &dir).env(NESTED, "1");
        // What is built here is linked by bare rustc, whatever the project's profiles say.
        for profile in ["DEV", "RELEASE"] {
            command.env(format!("CARGO_PROFILE_{profile}_PANIC"), "unwind");
            command.env(format!("CARGO_PROFILE_{profile}_LTO"), "false");
        }
        let output = output(&mut command)?;
        let printed = String::from_utf8_lossy(&output.stdout);
        let parse = |line: &str| Some((line.to_owned(), Json::parse(line).ok()?));
        Ok(Build {
            messages: printed.lines().filter_map(parse).collect(),
            complaint: String::from_utf8_lossy(&output.stderr).trim_end().to_owned(),
            dir,
            target,
        })
    }

    /// The features that `package` was built with.
    pub fn features(&self, package: &Package) -> Result<BTreeSet<String>> {
        let message = self.library(package, package.is_procedural())?;
        Ok(strings(&message["features"]).map(str::to_owned).collect())
    }

    /// The message on each library, of whichever package.
    fn libraries(&self) -> impl Iterator<Item = &Json> {
        let is_program =
            |message: &Json| strings(&message["target"]["crate_types"]).any(|kind| kind == "bin");
        let messages = self.messages.iter().map(|(_, message)| message);
        messages
            .filter(move |message| !is_program(message) && crate_files(message).next().is_some())
    }

    /// The message on the library of `package`: the copy for the build's own use if `is_tool`.
    fn library(&self, package: &Package, is_tool: bool) -> Result<&Json> {
        let found = self.libraries().find(|message| {
            text(message, "package_id") == package.id
                && crate_files(message).all(|file| self.is_tool(file) == is_tool)
        });
        found.ok_or_else(|| self.failure(&format!("`{}` does not build", package.name)))
    }

    /// The flags that give the library of `package` to rustc, as the crate `name`.
    pub fn link(&self, name: &str, package: &Package, is_tool: bool) -> Result<Vec<String>> {
        let files = crate_files(self.library(package, is_tool)?);
        let externs = files.map(|file| format!("--extern={name}={}", file.display()));
        // Its dependencies are wherever Cargo says that it has put any library.
        let folders = self.libraries().flat_map(crate_files).filter_map(Path::parent);
        let folders = folders.collect::<BTreeSet<_>>().into_iter();
        Ok(externs.chain(folders.map(|dir| format!("-Ldependency={}", dir.display()))).collect())
    }

    /// The message on the build script of `package`, as printed.
    pub fn script(&self, package: &Package) -> Result<&str> {
        let found = self.messages.iter().find(|(_, message)| {
            text(message, "reason") == "build-script-executed"
                && text(message, "package_id") == package.id
                && self.is_tool(Path::new(text(message, "out_dir"))) == package.is_procedural()
        });
        let what = format!("the build script of `{}` did not run", package.name);
        found.map(|(line, _)| line.as_str()).ok_or_else(|| self.failure(&what))
    }

    /// Whether `path` was made to run during the build. No message says so, but what is made for a
    /// named target has that name in its path.
    fn is_tool(&self, path: &Path) -> bool {
        !path.strip_prefix(&self.dir).unwrap_or(path).iter().any(|part| *part == *self.target)
    }

    fn failure(&self, what: &str) -> Error {
        Error::new(format!("{what}:\n{}", self.complaint))
    }
}

/// Those of the files in a `message` that rustc can load.
fn crate_files(message: &Json) -> impl Iterator<Item = &Path> {
    let is_crate = |file: &&Path| {
        file.extension().is_some_and(|end| end == "rlib" || end == "rmeta" || end == DLL_EXTENSION)
    };
    strings(&message["filenames"]).map(Path::new).filter(is_crate)
}
