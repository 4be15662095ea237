//! The crates that the judge provides, built here so that a bundle that names them can be tested.

use std::path::Path;

use super::{Graph, Project, cargo, stdout, strings, text};
use crate::bundle::error::{Error, Result};
use crate::json::Json;

impl Graph {
    /// The package that `--extern name` means: a direct dependency if there is one.
    pub fn provided(&self, name: &str) -> Result<usize> {
        let is = |other: &str| other.replace('-', "_") == name.replace('-', "_");
        let users = [&self.packages[self.root]].into_iter().chain(&self.packages);
        let mut dependencies = users.flat_map(|package| &package.dependencies);
        let found = dependencies.find(|(alias, at)| is(alias) || is(&self.packages[*at].name));
        let unknown = || Error::new(format!("--extern {name}: the project has no such dependency"));
        found.map(|(_, position)| *position).ok_or_else(unknown)
    }
}

impl Project {
    /// Builds the dependencies `names`, and returns the flags that give them to `rustc`.
    pub(crate) fn extern_flags(&self, names: &[String]) -> Result<Vec<String>> {
        let mut flags = Vec::new();
        if names.is_empty() {
            return Ok(flags);
        }
        let graph = Graph::of(self)?;
        let ids = names.iter().map(|name| Ok(graph.packages[graph.provided(name)?].id.as_str()));
        let ids = ids.collect::<Result<Vec<_>>>()?;
        let mut build = cargo(
            &self.manifest(),
            &["build", "--release", "--message-format=json-render-diagnostics"],
        );
        build.args(ids.iter().map(|id| format!("--package={id}")));
        for message in stdout(&mut build)?.lines().flat_map(Json::parse) {
            let is_library = !strings(&message["target"]["kind"])
                .any(|kind| kind == "custom-build" || kind == "bin");
            if let Some(file) = strings(&message["filenames"]).next()
                && is_library
                && ids.contains(&text(&message, "package_id"))
            {
                let dir = Path::new(file).parent().unwrap_or(&self.target_dir);
                let dir = if dir.ends_with("deps") { dir.to_owned() } else { dir.join("deps") };
                flags.push(format!("--extern={}={file}", text(&message["target"], "name")));
                flags.push(format!("-Ldependency={}", dir.display()));
            }
        }
        Ok(flags)
    }
}
