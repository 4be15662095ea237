//! The text that a new problem or helper starts from.

use std::fs;
use std::path::PathBuf;

use crate::bundle::Project;
use crate::error::{Context, Result, fail};
use crate::runner::{Mend, tidy_bytes};

/// Where a project keeps templates of its own, as `KIND.rs`. The built-in ones are part of the
/// tool's source, in `templates/`.
pub const OWN_FOLDER: &str = "judge/templates";

/// The kinds of problem: of one test, and of several in one input.
pub const SINGLE: &str = "problem";
pub const MULTI: &str = "multi";

macro_rules! templates {
    ($($kind:literal),*) => {
        [$((
            $kind,
            include_str!(concat!("../templates/", $kind, ".rs")),
            include_str!(concat!("../templates/plain/", $kind, ".rs")),
        )),*]
    };
}

/// The built-in templates: the kind, its text on the library, and its text on std alone.
pub const BUILT_IN: [(&str, &str, &str); 6] =
    templates!["problem", "multi", "generator", "brute", "checker", "interactor"];

fn own_file(project: &Project, kind: &str) -> PathBuf {
    project.root.join(OWN_FOLDER).join(format!("{kind}.rs"))
}

/// The project's own template of this kind, or else the built-in one.
pub fn text(project: &Project, kind: &str) -> Result<String> {
    let own = own_file(project, kind);
    if own.exists() {
        let text = fs::read(&own).and_then(|bytes| tidy_bytes(&bytes, Mend::SAVED)).at(&own)?;
        return String::from_utf8(text).at(&own);
    }
    built_in(project, kind)
}

fn built_in(project: &Project, kind: &str) -> Result<String> {
    let Some((_, on_library, plain)) = BUILT_IN.iter().find(|(known, ..)| *known == kind) else {
        fail!("there is no template for a {kind}");
    };
    Ok(if has_library(project) { on_library } else { plain }.to_string())
}

/// Whether a problem of several tests would start without what the user put in their template.
pub fn multi_drops_own_text(project: &Project) -> Result<bool> {
    Ok(!own_file(project, MULTI).exists() && text(project, SINGLE)? != built_in(project, SINGLE)?)
}

/// Whether the manifest names a crate `goishi`: the package, its library or a dependency.
fn has_library(project: &Project) -> bool {
    let manifest = fs::read_to_string(project.root.join("Cargo.toml")).unwrap_or_default();
    let starts = ["name=\"goishi\"", "goishi=", "goishi.", "[dependencies.goishi]"];
    manifest.replace(' ', "").lines().any(|line| starts.iter().any(|start| line.starts_with(start)))
}
