//! The text that a new problem or helper starts from.

use std::fs;
use std::path::PathBuf;

use crate::base::error::{Context, Result, fail};
use crate::base::json::Json;
use crate::bundler::Project;
use crate::judging::{Mend, tidy_bytes};

/// Where a project keeps templates of its own, as `KIND.rs`. The built-in ones are part of the
/// tool's source, in `templates/`.
pub const OWN_FOLDER: &str = "judge/templates";

/// The kinds of problem: of one test, and of several in one input.
pub const SINGLE: &str = "problem";
pub const MULTI: &str = "multi";

/// Each kind of template, with its text on the library and on plain std.
macro_rules! templates {
    ($($kind:literal),*) => {
        &[$((
            $kind,
            include_str!(concat!("../templates/", $kind, ".rs")),
            include_str!(concat!("../templates/plain/", $kind, ".rs")),
        )),*]
    };
}

const BUILT_IN: &[(&str, &str, &str)] = templates![
    "problem",
    "multi",
    "generator",
    "multi_generator",
    "brute",
    "multi_brute",
    "checker",
    "interactor"
];

/// The built-in template of a problem, on the library.
pub const PROBLEM: &str = BUILT_IN[0].1;

/// Whether the package has a crate `goishi`: its own library, or a dependency.
fn has_library(project: &Project) -> bool {
    let is_own = |target: &Json| {
        target["name"].as_str() == Some("goishi")
            && target["kind"].elements().iter().any(|kind| kind.as_str() != Some("bin"))
    };
    let is_dependency = |dependency: &Json| {
        dependency["rename"].as_str().or(dependency["name"].as_str()) == Some("goishi")
    };
    project.package["targets"].elements().iter().any(is_own)
        || project.package["dependencies"].elements().iter().any(is_dependency)
}

fn own_file(project: &Project, kind: &str) -> PathBuf {
    project.root.join(OWN_FOLDER).join(format!("{kind}.rs"))
}

/// The project's own template of this kind, or else the built-in one.
pub fn text(project: &Project, kind: &str) -> Result<String> {
    let own = own_file(project, kind);
    if own.exists() {
        let mend = Mend { web_spaces: false, ..Mend::SAVED };
        let text = fs::read(&own).and_then(|bytes| tidy_bytes(&bytes, mend)).at(&own)?;
        return String::from_utf8(text).at(&own);
    }
    built_in(project, kind)
}

/// The template of a helper, for inputs of one test or of several. A project's own comes first.
pub fn of_helper(project: &Project, role: &str, is_multi: bool) -> Result<String> {
    let multi = format!("{MULTI}_{role}");
    let is_built_in = BUILT_IN.iter().any(|(kind, ..)| *kind == multi);
    let has_own = |kind: &str| own_file(project, kind).exists();
    let takes_multi = is_multi && (has_own(&multi) || (is_built_in && !has_own(role)));
    text(project, if takes_multi { &multi } else { role })
}

fn built_in(project: &Project, kind: &str) -> Result<String> {
    let Some((_, on_library, on_std)) = BUILT_IN.iter().find(|(known, ..)| *known == kind) else {
        fail!("there is no template for a {kind}");
    };
    if !has_library(project) {
        return Ok(on_std.to_string());
    }
    // `upgrade` calls our module so where its owner has a `contest`.
    let is_renamed = project.root.join("src/goishi_contest.rs").exists();
    Ok(on_library.replace("::contest", if is_renamed { "::goishi_contest" } else { "::contest" }))
}

/// `text` with its `Io` reading and writing the named files, where the library can.
pub fn on_files(
    project: &Project,
    text: &str,
    input: Option<&str>,
    output: Option<&str>,
) -> String {
    if !has_library(project) {
        return text.to_owned();
    }
    let mut io = input.map_or("Io::new()".to_owned(), |name| format!("Io::from_file({name:?})"));
    io.extend(output.map(|name| format!(".printing_to({name:?})")));
    text.replacen("Io::new()", &io, 1)
}

/// Whether a problem of several tests would start without what the user put in their template.
pub fn multi_drops_own_text(project: &Project) -> Result<bool> {
    Ok(!own_file(project, MULTI).exists() && text(project, SINGLE)? != built_in(project, SINGLE)?)
}

/// Whether `text` calls `solve` once a test, as the templates of several tests do.
pub fn is_multi(text: &str) -> bool {
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    lines.windows(2).any(|pair| pair[0].starts_with("for ") && pair[1].contains("solve(&mut "))
}
