//! One package, as Cargo describes it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::{Project, strings, targets, text};
use crate::base::edition::Edition;
use crate::base::json::Json;
use crate::bundler::cfg::{TRUE, Truth};
use crate::bundler::error::{Error, Result};

pub struct Package {
    pub id: String,
    pub name: String,
    pub version: String,
    pub dir: PathBuf,
    /// The folder that `file!()` starts from.
    pub base: PathBuf,
    /// Whether it comes from a path, not from a registry or git.
    pub local: bool,
    pub library: Option<Library>,
    /// Whether Cargo links it on this platform.
    pub built: bool,
    /// The targets for which the project depends on it.
    pub condition: Truth,
    pub features: BTreeSet<String>,
    /// The name that its code uses for each dependency, and that package's position.
    pub dependencies: Vec<(String, usize)>,
    pub(super) metadata: Json,
}

pub struct Library {
    pub name: String,
    pub path: PathBuf,
    pub edition: Edition,
    pub procedural: bool,
}

impl Package {
    pub(super) fn new(
        project: &Project,
        metadata: &Json,
        features: BTreeSet<String>,
    ) -> Result<Package> {
        let library = |target: &Json| -> Result<Library> {
            Ok(Library {
                name: text(target, "name").replace('-', "_"),
                path: text(target, "src_path").into(),
                edition: text(target, "edition").parse().map_err(Error::new)?,
                procedural: strings(&target["kind"]).any(|kind| kind == "proc-macro"),
            })
        };
        let dir = Path::new(text(metadata, "manifest_path")).parent().unwrap_or(&project.root);
        let inside = dir.starts_with(&project.workspace);
        let mut libraries = targets(metadata, &["lib", "rlib", "dylib", "proc-macro"]);
        Ok(Package {
            id: text(metadata, "id").to_owned(),
            name: text(metadata, "name").to_owned(),
            version: text(metadata, "version").to_owned(),
            dir: dir.to_owned(),
            base: if inside { &project.workspace } else { dir.parent().unwrap_or(dir) }.to_owned(),
            local: metadata["source"] == Json::Null,
            library: libraries.next().map(library).transpose()?,
            built: true,
            condition: TRUE,
            features,
            dependencies: Vec::new(),
            metadata: metadata.clone(),
        })
    }

    pub fn is_procedural(&self) -> bool {
        self.library.as_ref().is_some_and(|library| library.procedural)
    }

    /// Whether reading it may take long: it may be large, or have a build script to run.
    pub fn is_costly(&self) -> bool {
        !self.is_procedural() && (!self.local || self.script_file().is_some())
    }

    /// Whether it depends on `other` whatever its features and the platform.
    pub fn requires(&self, other: &Package) -> bool {
        self.metadata["dependencies"].elements().iter().any(|declared| {
            text(declared, "name") == other.name
                && declared["optional"] == Json::Bool(false)
                && declared["kind"] == Json::Null
                && declared["target"] == Json::Null
        })
    }

    /// Whether it comes from a registry, as the crates that judges provide do.
    pub fn is_published(&self) -> bool {
        !self.local && !text(&self.metadata, "source").starts_with("git+")
    }

    /// The variables that Cargo sets for every crate of the package.
    pub fn variables(&self) -> Vec<(String, String)> {
        const KEYS: &str = "authors description homepage license license_file name readme \
            repository rust_version version";
        let version = self.version.split('+').next().unwrap_or_default();
        let (numbers, pre) = version.split_once('-').unwrap_or((version, ""));
        let parts = ["MAJOR", "MINOR", "PATCH", "PRE"].iter().zip(numbers.split('.').chain([pre]));
        let parts = parts.map(|(name, part)| (format!("CARGO_PKG_VERSION_{name}"), part.into()));
        let keys =
            KEYS.split(' ').map(|key| (format!("CARGO_PKG_{}", key.to_uppercase()), self.key(key)));
        let paths = [("DIR", self.dir.clone()), ("PATH", self.dir.join("Cargo.toml"))]
            .map(|(name, path)| (format!("CARGO_MANIFEST_{name}"), path.display().to_string()));
        parts.chain(keys).chain(paths).collect()
    }

    /// Whether it is published as the bindings of a native library, as `libc` is.
    pub fn is_binding(&self) -> bool {
        !self.local
            && (self.name.ends_with("-sys")
                || self.key("categories").contains("external-ffi-bindings"))
    }

    /// The file of its build script.
    pub fn script_file(&self) -> Option<&Path> {
        let script = targets(&self.metadata, &["custom-build"]).next()?;
        Some(Path::new(text(script, "src_path")))
    }

    /// Whether a build script with this `source` tells the compiler nothing: it has only this tool
    /// to call, and no code of its own that addresses Cargo or writes for the crate. Running it
    /// would mean building the tool once more.
    pub fn only_bundles(&self, source: &str) -> bool {
        const SIGNS: [&str; 5] = ["cargo:", "OUT_DIR", "mod ", "include", "Command"];
        let declared = self.metadata["dependencies"].elements().iter();
        let mut called = declared.filter(|one| text(one, "kind") == "build").peekable();
        let mut code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        called.peek().is_some()
            && called.all(|one| text(one, "name") == env!("CARGO_PKG_NAME"))
            && !code.any(|line| SIGNS.iter().any(|sign| line.contains(sign)))
    }

    /// The lints that the `[lints.rust]` table of a local package allows. Cargo does not tell.
    pub fn allowed_lints(&self) -> Vec<String> {
        let manifest = self.local.then(|| fs::read_to_string(self.dir.join("Cargo.toml")));
        let manifest = manifest.and_then(Result::ok).unwrap_or_default();
        let table =
            manifest.lines().skip_while(|line| !line.trim().ends_with("lints.rust]")).skip(1);
        let entries = table
            .take_while(|line| !line.starts_with('['))
            .filter_map(|line| line.split('#').next()?.split_once('='));
        let allowed =
            entries.filter(|(_, level)| level.contains("\"allow\"") || level.contains("'allow'"));
        allowed.map(|(lint, _)| lint.trim().trim_end_matches(".level").replace('-', "_")).collect()
    }

    /// A key of the manifest's `[package]` as `cargo metadata` names it; empty if it is not set.
    pub fn key(&self, key: &str) -> String {
        let list: Vec<_> = strings(&self.metadata[key]).collect();
        self.metadata[key].as_str().map_or_else(|| list.join(":"), str::to_owned)
    }
}
