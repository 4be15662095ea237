//! The crates that the judge provides, built here so that a bundle that names them can be tested.

use std::path::Path;

use super::{Graph, Package, Project, cargo, stdout, strings, text};
use crate::base::cache::hash;
use crate::base::json::Json;
use crate::bundler::error::{Error, Result};

/// A published crate that a judge lets solutions use.
#[derive(Debug, PartialEq)]
pub struct JudgeCrate {
    /// The package's name.
    pub name: &'static str,
    /// The version that the judge has.
    pub version: &'static str,
    /// Those that it is known to have beside the default ones.
    pub features: &'static [&'static str],
}

/// The part of a version that Cargo keeps fixed: `1` of 1.2.3, and `0.4` of 0.4.6.
fn series(version: &str) -> Vec<&str> {
    let mut numbers: Vec<_> = version.split('.').collect();
    numbers.truncate(numbers.iter().take_while(|number| **number == "0").count() + 1);
    numbers
}

impl JudgeCrate {
    /// Whether `package` is this crate, at a version that Cargo counts as compatible.
    pub fn matches(&self, package: &Package) -> bool {
        package.name == self.name && series(&package.version) == series(self.version)
    }

    /// The command that makes a project depend on this version.
    pub fn add_command(&self) -> String {
        format!("`cargo add {}@{}`", self.name, self.version)
    }
}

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

    /// The package that `offered` can stand in for: one from a registry, of a compatible version,
    /// and asked by the user's own packages for no feature that the judge may lack.
    pub fn replaced_by(&self, offered: &JudgeCrate) -> Option<usize> {
        let own = self.packages.iter().filter(|package| package.local);
        let declared = own.flat_map(|package| package.metadata["dependencies"].elements());
        let mut asked = declared
            .filter(|one| one["kind"] == Json::Null && text(one, "name") == offered.name)
            .flat_map(|one| strings(&one["features"]));
        let matches =
            |package: &Package| package.built && offered.matches(package) && package.is_published();
        let position = self.packages.iter().position(matches)?;
        let defaults = &self.packages[position].metadata["features"]["default"];
        let known = |feature: &str| {
            offered.features.contains(&feature) || strings(defaults).any(|one| one == feature)
        };
        asked.all(known).then_some(position)
    }
}

impl Project {
    /// Builds the packages `ids`, with `rustc` if it is given, and returns the flags that give
    /// them to that compiler.
    pub(crate) fn extern_flags(&self, ids: &[String], rustc: Option<&Path>) -> Result<Vec<String>> {
        let mut flags = Vec::new();
        if ids.is_empty() {
            return Ok(flags);
        }
        let mut build = cargo(
            &self.manifest(),
            &["build", "--release", "--message-format=json-render-diagnostics"],
        );
        build.args(ids.iter().map(|id| format!("--package={id}")));
        build.envs(rustc.map(|path| ("RUSTC", path)));
        let mut dates = Vec::new();
        for message in stdout(&mut build)?.lines().flat_map(Json::parse) {
            let is_library = !strings(&message["target"]["kind"])
                .any(|kind| kind == "custom-build" || kind == "bin");
            if let Some(file) = strings(&message["filenames"]).next()
                && is_library
                && ids.iter().any(|id| id == text(&message, "package_id"))
            {
                let dir = Path::new(file).parent().unwrap_or(&self.target_dir);
                let dir = if dir.ends_with("deps") { dir.to_owned() } else { dir.join("deps") };
                flags.push(format!("--extern={}={file}", text(&message["target"], "name")));
                flags.push(format!("-Ldependency={}", dir.display()));
                dates.push(Path::new(file).metadata().and_then(|data| data.modified()).ok());
            }
        }
        // Cargo reports in no fixed order, and programs are cached by their flags. For that reason
        // too, a crate that is built again has to change them.
        flags.sort();
        dates.sort();
        flags.push(format!("-Cmetadata={}", hash(dates)));
        Ok(flags)
    }
}

#[cfg(test)]
mod tests {
    use super::series;

    #[test]
    fn versions_are_compatible_as_cargo_has_it() {
        for (a, b) in [("1.15.1", "1.2.0"), ("0.5.0", "0.5.3"), ("0.0.3", "0.0.3")] {
            assert_eq!(series(a), series(b));
        }
        for (a, b) in
            [("1.0.0", "2.0.0"), ("0.5.0", "0.6.0"), ("0.0.3", "0.0.4"), ("0.1.0", "1.1.0")]
        {
            assert_ne!(series(a), series(b));
        }
    }
}
