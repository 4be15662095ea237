//! The crates that the judge provides, built here so that a bundle that names them can be tested.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use super::{Build, Graph, Package, Project, cargo, rustc, selector, stdout, text};
use crate::base::cache::{hash, this_build};
use crate::bundler::cfg::FALSE;
use crate::bundler::error::{Error, Result};

/// Some packages of a project.
struct Provided {
    /// With its dev-dependencies, if it takes those to have them all.
    project: Project,
    graph: Graph,
    positions: Vec<usize>,
}

impl Provided {
    fn find(project: &Project, ids: &[String]) -> Result<Provided> {
        for project in [project.clone(), project.clone().for_examples()] {
            let graph = Graph::of(&project)?;
            let position = |id: &String| graph.packages.iter().position(|one| one.id == *id);
            let positions = ids.iter().map(position).collect::<Option<Vec<_>>>();
            let are_used =
                |all: &Vec<usize>| all.iter().all(|&at| graph.packages[at].condition != FALSE);
            if let Some(positions) = positions.filter(are_used) {
                return Ok(Provided { project, graph, positions });
            }
        }
        Err(Error::new("the dependencies have changed meanwhile"))
    }

    fn packages(&self) -> impl Iterator<Item = &Package> {
        self.positions.iter().map(|&position| &self.graph.packages[position])
    }

    /// They, and all that they depend on.
    fn with_dependencies(&self) -> impl Iterator<Item = &Package> {
        let mut reached = BTreeSet::new();
        let mut pending = self.positions.clone();
        while let Some(position) = pending.pop() {
            if reached.insert(position) {
                pending.extend(self.graph.packages[position].dependencies.iter().map(|one| one.1));
            }
        }
        reached.into_iter().map(|position| &self.graph.packages[position])
    }

    fn build(&self, rustc: Option<&Path>) -> Result<Vec<String>> {
        let project = &self.project;
        let mut command = cargo(&project.manifest(), &["build", "--release", "--lib"]);
        command.args(self.packages().map(|package| selector(&package.id)));
        if project.is_for_examples {
            // Cargo knows of dev-dependencies only in a build that has a use for them.
            command.arg(selector(text(&project.package, "id"))).args(project.some_program());
        }
        // The judge has none of the project's flags, and may link with `-C lto`.
        command.env("CARGO_ENCODED_RUSTFLAGS", "-Cembed-bitcode=yes");
        command.envs(rustc.map(|path| ("RUSTC", path)));
        let build = Build::run(project, command)?;
        // Programs are cached by their flags, so those have a fixed order.
        let mut flags = BTreeSet::new();
        for package in self.packages() {
            let name = package.library.as_ref().map_or("", |library| &library.name);
            flags.extend(build.link(name, package, package.is_procedural())?);
        }
        Ok(flags.into_iter().collect())
    }
}

impl Project {
    /// Builds the packages `ids`, with the compiler `chosen` if one is, and returns the flags that
    /// give them to that compiler.
    pub(crate) fn extern_flags(
        &self,
        ids: &[String],
        chosen: Option<&Path>,
    ) -> Result<Vec<String>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let provided = Provided::find(self, ids)?;
        let compiler = stdout(chosen.map_or_else(|| rustc(self), Command::new).arg("-vV"))?;
        let key = format!("externs-{}", hash((&self.root, ids, compiler, this_build())));
        if let Some(entry) = self.cache().get(&key)
            && let Some((then, flags)) = entry.fields.split_last()
            && *then == dated(flags)
        {
            return Ok(entry.fields);
        }
        let mut flags = provided.build(chosen)?;
        flags.push(dated(&flags));
        // Only Cargo knows whether a local package has changed.
        if !provided.with_dependencies().any(|package| package.local) {
            let fields: Vec<_> = flags.iter().map(String::as_str).collect();
            self.cache().put(&key, &provided.graph.inputs, &fields);
        }
        Ok(flags)
    }

    /// Whether the packages `ids`, or any that they depend on, have a function called `name`.
    pub(crate) fn externs_define(&self, ids: &[String], name: &str) -> Result<bool> {
        if ids.is_empty() {
            return Ok(false);
        }
        let provided = Provided::find(self, ids)?;
        let heads = [format!("fn {name}("), format!("fn {name}<")];
        let linked = provided.with_dependencies().filter(|package| package.built);
        let mut folders = linked.filter_map(|package| package.library.as_ref()?.path.parent());
        Ok(folders.any(|folder| holds(folder, &heads)))
    }
}

/// A flag that changes whenever a crate in `flags` is built again or removed.
fn dated(flags: &[String]) -> String {
    let files = flags.iter().filter_map(|flag| flag.strip_prefix("--extern=")?.split_once('='));
    let dates = files.map(|(_, file)| fs::metadata(file).and_then(|data| data.modified()).ok());
    format!("-Cmetadata={}", hash(dates.collect::<Vec<_>>()))
}

/// Whether a source at or below `path` holds one of `texts`.
fn holds(path: &Path, texts: &[String]) -> bool {
    let holds_one = |source: String| texts.iter().any(|text| source.contains(text));
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().any(|entry| holds(&entry.path(), texts)),
        Err(_) if path.extension().is_none_or(|end| end != "rs") => false,
        Err(_) => fs::read_to_string(path).is_ok_and(holds_one),
    }
}
