//! What it takes to compile the user's package with bare rustc, as Cargo would.

use super::{Package, Project};

/// The user's package without its dependencies.
pub struct Bare {
    /// Its library and features.
    pub package: Package,
    /// The flags that turn those features on.
    pub flags: Vec<String>,
}

impl Project {
    /// The package with these `features`, unless it has a build script that speaks to the compiler.
    pub(crate) fn bare(&self, features: Option<Vec<String>>) -> Option<Bare> {
        let features = self.with_features(features).enabled_features();
        let flags = features.iter().map(|name| format!("--cfg=feature=\"{name}\"")).collect();
        let package = Package::new(self, &self.package, features).ok()?;
        let is_plain = match package.script_file() {
            Some(script) => package.only_bundles(&std::fs::read_to_string(script).ok()?),
            None => true,
        };
        (is_plain && !package.is_procedural()).then_some(Bare { package, flags })
    }
}
