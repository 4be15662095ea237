//! What build scripts tell the compiler. Cargo runs them only once a bundle needs to know.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::env;
use std::path::Path;

use super::{Package, Project, cargo, output, strings, text};
use crate::bundle::error::{Error, Result};
use crate::json::Json;

/// Set while the bundler runs Cargo, so that a build script does not start bundling again.
pub const NESTED: &str = "GOISHI_NESTED_BUILD";

/// The output of one build script.
#[derive(Default)]
pub struct Script {
    /// Each as `name` or `name="value"`.
    pub cfgs: Vec<String>,
    /// Its variables, `OUT_DIR` among them.
    pub env: HashMap<String, String>,
    pub native_libraries: Vec<String>,
}

/// The build scripts of a project.
pub struct Scripts<'a> {
    project: &'a Project,
    /// The project's own script, if we are running inside it.
    running: Option<Script>,
    /// By package id, with what Cargo said about those that are missing.
    finished: OnceCell<Result<(HashMap<String, Script>, String)>>,
}

impl<'a> Scripts<'a> {
    pub fn new(project: &'a Project) -> Scripts<'a> {
        let ours = env::var_os("CARGO_MANIFEST_DIR").is_some_and(|dir| project.root == dir);
        let in_script = ours && env::var_os("CARGO_CFG_TARGET_ARCH").is_some();
        let script =
            |dir| Script { env: [("OUT_DIR".to_owned(), dir)].into(), ..Script::default() };
        let running = env::var("OUT_DIR").ok().filter(|_| in_script).map(script);
        Scripts { project, running, finished: OnceCell::new() }
    }

    /// The output of the script of `package`, if it has one.
    pub fn of(&self, package: &Package) -> Result<Option<&Script>> {
        if package.script_file().is_none() || !package.built {
            return Ok(None);
        } else if self.running.is_some() && package.dir == self.project.root {
            return Ok(self.running.as_ref());
        }
        let finished = self.finished.get_or_init(|| self.run());
        let (scripts, complaint) = finished.as_ref().map_err(Error::clone)?;
        let name = &package.name;
        let missing =
            || Error::new(format!("the build script of `{name}` did not run:\n{complaint}"));
        scripts.get(&package.id).map(Some).ok_or_else(missing)
    }

    /// Checks one problem, in a target directory of its own, as a running build locks the usual.
    fn run(&self) -> Result<(HashMap<String, Script>, String)> {
        let arguments = ["check", "--quiet", "--keep-going", "--message-format=json"];
        let mut command = cargo(&self.project.manifest(), &arguments);
        command.args(["--package", text(&self.project.package, "id")]);
        command
            .args(self.project.problems.first().map(|problem| format!("--bin={}", problem.name)));
        command.args(self.project.feature_flags()).env(NESTED, "1");
        let dir: &Path = &self.project.scratch().join("check");
        command.env("CARGO_TARGET_DIR", dir).env("CARGO_BUILD_BUILD_DIR", dir);
        let output = output(&mut command)?;
        let mut scripts = HashMap::new();
        for message in String::from_utf8_lossy(&output.stdout).lines().flat_map(Json::parse) {
            if text(&message, "reason") == "build-script-executed" {
                let list = |array: &Json| strings(array).map(str::to_owned).collect::<Vec<_>>();
                let pairs = message["env"].elements().iter().flat_map(|pair| list(pair).try_into());
                let out_dir = ["OUT_DIR", text(&message, "out_dir")].map(str::to_owned);
                let script = Script {
                    cfgs: list(&message["cfgs"]),
                    env: pairs.chain([out_dir]).map(|[name, value]| (name, value)).collect(),
                    native_libraries: list(&message["linked_libs"]),
                };
                scripts.insert(text(&message, "package_id").to_owned(), script);
            }
        }
        Ok((scripts, String::from_utf8_lossy(&output.stderr).trim_end().to_owned()))
    }
}
