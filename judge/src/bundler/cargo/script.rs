//! What build scripts tell the compiler. Cargo runs one only once a bundle needs to know.

use std::cell::RefCell;
use std::collections::HashMap;
use std::env;
use std::path::Path;
use std::rc::Rc;

use super::{Build, Graph, Package, Project, parse, strings, text};
use crate::base::cache::{hash, this_build};
use crate::base::json::Json;
use crate::bundler::error::Result;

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
    graph: &'a Graph,
    /// By package id.
    finished: RefCell<HashMap<String, Result<Rc<Script>>>>,
}

impl Script {
    /// Reads Cargo's `message` on a script.
    pub fn read(message: &str) -> Result<Script> {
        let message = parse(message)?;
        let list = |array: &Json| strings(array).map(str::to_owned).collect::<Vec<_>>();
        let pairs = message["env"].elements().iter().flat_map(|pair| list(pair).try_into());
        let out_dir = ["OUT_DIR", text(&message, "out_dir")].map(str::to_owned);
        Ok(Script {
            cfgs: list(&message["cfgs"]),
            env: pairs.chain([out_dir]).map(|[name, value]| (name, value)).collect(),
            native_libraries: list(&message["linked_libs"]),
        })
    }
}

impl<'a> Scripts<'a> {
    pub fn new(project: &'a Project, graph: &'a Graph) -> Scripts<'a> {
        let mut finished = HashMap::new();
        let is_ours = env::var_os("CARGO_MANIFEST_DIR").is_some_and(|dir| project.root == dir);
        if is_ours
            && env::var_os("CARGO_CFG_TARGET_ARCH").is_some()
            && let Ok(dir) = env::var("OUT_DIR")
        {
            // We are running inside the project's own script.
            let script = Script { env: [("OUT_DIR".to_owned(), dir)].into(), ..Script::default() };
            finished.insert(graph.packages[graph.root].id.clone(), Ok(Rc::new(script)));
        }
        Scripts { project, graph, finished: finished.into() }
    }

    /// The output of the script of `package`, which has one.
    pub fn of(&self, package: &Package) -> Result<Rc<Script>> {
        let mut finished = self.finished.borrow_mut();
        let entry = finished.entry(package.id.clone());
        entry.or_insert_with(|| self.run(package).map(Rc::new)).clone()
    }

    /// The output of a published package is cached. Only Cargo knows what a local one reads.
    fn run(&self, package: &Package) -> Result<Script> {
        let cache = self.project.cache();
        let key = format!("script-{}", hash((&package.id, &package.features)));
        if let Some(entry) = cache.get(&key)
            && let [build, message] = &entry.fields[..]
            && *build == this_build()
            && let Ok(script) = Script::read(message)
            && Path::new(&script.env["OUT_DIR"]).is_dir()
        {
            return Ok(script);
        }
        let build = Build::of(self.project, package)?;
        let message = build.script(package)?;
        if !package.local {
            cache.put(&key, &self.graph.inputs, &[this_build(), message]);
        }
        Script::read(message)
    }
}
