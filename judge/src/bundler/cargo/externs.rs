//! Which dependencies the judge provides.

use super::{Graph, Package, strings, text};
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
        let dependencies = users.flat_map(|package| &package.dependencies);
        let mut dependencies = self.dev_dependencies.iter().chain(dependencies);
        let found = dependencies.find(|(alias, at)| is(alias) || is(&self.packages[*at].name));
        let unknown = || Error::new(format!("--extern {name}: the project has no such dependency"));
        found.map(|(_, position)| *position).ok_or_else(unknown)
    }

    /// The package that `offered` can stand in for: one from a registry, of a compatible version,
    /// and asked by the user's own packages for no feature that the judge may lack.
    pub fn replaced_by(&self, offered: &JudgeCrate) -> Option<usize> {
        let matches = |package: &Package| package.built && offered.matches(package);
        self.packages.iter().position(|package| matches(package) && self.suits(package, offered))
    }

    /// Whether, its version aside, `offered` could stand in for `package`.
    fn suits(&self, package: &Package, offered: &JudgeCrate) -> bool {
        let own = self.packages.iter().filter(|package| package.local);
        let declared = own.flat_map(|package| package.metadata["dependencies"].elements());
        let counts = |one: &Json| match text(one, "kind") {
            "dev" => !self.dev_dependencies.is_empty(),
            kind => kind.is_empty(),
        };
        let mut asked = declared
            .filter(|one| counts(one) && text(one, "name") == offered.name)
            .flat_map(|one| strings(&one["features"]));
        let defaults = &package.metadata["features"]["default"];
        let known = |feature: &str| {
            offered.features.contains(&feature) || strings(defaults).any(|one| one == feature)
        };
        package.name == offered.name && package.is_published() && asked.all(known)
    }

    /// How to leave the inlined `package` to the judge, if only its version is in the way.
    pub fn advice(&self, package: &Package, offered: &[JudgeCrate]) -> Option<String> {
        let offered =
            offered.iter().find(|one| self.suits(package, one) && !one.matches(package))?;
        let is_among =
            |list: &[(String, usize)]| list.iter().any(|one| self.packages[one.1].id == package.id);
        let kind = match is_among(&self.dev_dependencies) {
            true => " --dev",
            false if is_among(&self.packages[self.root].dependencies) => "",
            false => return None,
        };
        let JudgeCrate { name, version, .. } = offered;
        Some(format!(
            "`{name}` {} is inlined, as the judge has {version}; \
             `cargo add {name}@{version}{kind}` would leave it out",
            package.version
        ))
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
