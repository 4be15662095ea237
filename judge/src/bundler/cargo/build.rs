//! Has Cargo build one package, for its build script's output or for what it is linked with.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{NESTED, Package, Project, cargo, host, output, strings, text};
use crate::base::json::Json;
use crate::bundler::error::{Error, Result};

/// What Cargo reported of one build.
pub struct Build {
    /// Each message, as printed and as parsed.
    messages: Vec<(String, Json)>,
    complaint: String,
    /// Where all goes that runs during the build, and not as part of the program.
    tools_dir: PathBuf,
}

impl Build {
    /// Builds `package` alone if that gives it the features that it has in the project. Otherwise
    /// it takes the whole project, with this tool as its build dependency.
    pub fn of(project: &Project, package: &Package) -> Result<Build> {
        if package.dir != project.root {
            // Only a full build leaves libraries that a procedural macro can be linked with.
            let verb = if package.is_procedural() { "build" } else { "check" };
            let alone = Build::run(project, &[verb, "--lib", "--package", &package.id])?;
            if alone.features(package).is_ok_and(|features| features == package.features) {
                return Ok(alone);
            }
        }
        let mut flags = project.feature_flags();
        flags.extend(project.problems.first().map(|problem| format!("--bin={}", problem.name)));
        let mut arguments = vec!["check", "--package", text(&project.package, "id")];
        arguments.extend(flags.iter().map(String::as_str));
        Build::run(project, &arguments)
    }

    /// Uses a target directory of its own, as a running build locks the usual one.
    fn run(project: &Project, arguments: &[&str]) -> Result<Build> {
        let dir = project.scratch().join("build");
        let mut command = cargo(&project.manifest(), arguments);
        command.args(["--quiet", "--keep-going", "--message-format=json-render-diagnostics"]);
        // With a target named, a crate that the build itself uses too is built twice, apart.
        command.args(["--target", &host()?]);
        command.env("CARGO_TARGET_DIR", &dir).env("CARGO_BUILD_BUILD_DIR", &dir).env(NESTED, "1");
        let output = output(&mut command)?;
        let printed = String::from_utf8_lossy(&output.stdout);
        let parse = |line: &str| Some((line.to_owned(), Json::parse(line).ok()?));
        Ok(Build {
            messages: printed.lines().filter_map(parse).collect(),
            complaint: String::from_utf8_lossy(&output.stderr).trim_end().to_owned(),
            tools_dir: dir.join("debug"),
        })
    }

    /// The features that `package` was built with.
    pub fn features(&self, package: &Package) -> Result<BTreeSet<String>> {
        let message = self.library(package, package.is_procedural())?;
        Ok(strings(&message["features"]).map(str::to_owned).collect())
    }

    /// The message on the library of `package`: the copy for the build's own use if `is_tool`.
    fn library(&self, package: &Package, is_tool: bool) -> Result<&Json> {
        let mut messages = self.messages.iter().map(|(_, message)| message);
        let found = messages.find(|message| {
            let file = strings(&message["filenames"]).next();
            text(message, "package_id") == package.id
                && !strings(&message["target"]["kind"]).any(|kind| kind == "custom-build")
                && file.is_some_and(|file| self.is_tool(file) == is_tool)
        });
        found.ok_or_else(|| self.failure(&format!("`{}` does not build", package.name)))
    }

    /// The flags that give the library of `package` to rustc, as the crate `name`.
    pub fn link(&self, name: &str, package: &Package, is_tool: bool) -> Result<[String; 3]> {
        let file = strings(&self.library(package, is_tool)?["filenames"]).next();
        let file = Path::new(file.unwrap_or_default());
        let dir = file.parent().unwrap_or(file);
        Ok([
            format!("--extern={name}={}", file.display()),
            format!("-Ldependency={}", dir.display()),
            format!("-Ldependency={}", self.tools_dir.join("deps").display()),
        ])
    }

    /// The message on the build script of `package`, as printed.
    pub fn script(&self, package: &Package) -> Result<&str> {
        let found = self.messages.iter().find(|(_, message)| {
            text(message, "reason") == "build-script-executed"
                && text(message, "package_id") == package.id
                && self.is_tool(text(message, "out_dir")) == package.is_procedural()
        });
        let what = format!("the build script of `{}` did not run", package.name);
        found.map(|(line, _)| line.as_str()).ok_or_else(|| self.failure(&what))
    }

    fn is_tool(&self, path: &str) -> bool {
        Path::new(path).starts_with(&self.tools_dir)
    }

    fn failure(&self, what: &str) -> Error {
        Error::new(format!("{what}:\n{}", self.complaint))
    }
}
