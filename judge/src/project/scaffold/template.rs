//! The text that a new problem or helper starts from.

use std::fs;
use std::path::{Path, PathBuf};

use crate::base::error::{Context, Error, Result};
use crate::base::json::Json;
use crate::bundler::Project;
use crate::judging::{Mend, tidy_bytes};

/// Where a project keeps templates of its own, as `KIND.rs`. The built-in ones are part of the
/// tool's source, in `templates/`.
pub const OWN_FOLDER: &str = "judge/templates";

/// The kinds of problem: of one test, and of several in one input.
pub const SINGLE: &str = "problem";
pub const MULTI: &str = "multi";

macro_rules! templates {
    ($folder:literal: $($kind:literal),*) => {
        &[$(($kind, include_str!(concat!("../templates/", $folder, $kind, ".rs")))),*]
    };
}

/// Kinds of template, each with its text.
type Templates = &'static [(&'static str, &'static str)];

const ON_LIBRARY: Templates =
    templates!["": "problem", "multi", "generator", "brute", "checker", "interactor"];
const ON_STD: Templates =
    templates!["plain/": "problem", "multi", "generator", "brute", "checker", "interactor"];
/// Those that need more than another import to work on the prelude.
const ON_PRELUDE: Templates = templates!["prelude/": "problem", "multi", "brute"];

/// The built-in template of a problem, on the library.
pub const PROBLEM: &str = ON_LIBRARY[0].1;

/// How much of goishi's library a project has.
#[derive(PartialEq)]
enum Library {
    Absent,
    /// `goishi::prelude`, which every version has.
    Prelude,
    /// `goishi::contest` too.
    Whole,
}

impl Library {
    /// Looks for a crate `goishi`: the package's own library, or a dependency.
    fn of(project: &Project) -> Library {
        let package = &project.package;
        let is_own = |target: &&Json| {
            target["name"].as_str() == Some("goishi")
                && target["kind"].elements().iter().any(|kind| kind.as_str() != Some("bin"))
        };
        let is_dependency = |dependency: &&Json| {
            dependency["rename"].as_str().or(dependency["name"].as_str()) == Some("goishi")
        };
        let sources = if let Some(target) = package["targets"].elements().iter().find(is_own) {
            target["src_path"].as_str().map(|root| Path::new(root).with_file_name(""))
        } else if let Some(found) = package["dependencies"].elements().iter().find(is_dependency) {
            found["path"].as_str().map(|folder| Path::new(folder).join("src"))
        } else {
            return Library::Absent;
        };
        // A user may have a module `contest` of their own, which has no reason to name our macro.
        let contest = sources.and_then(|folder| fs::read_to_string(folder.join("contest.rs")).ok());
        match contest {
            Some(text) if text.contains("contest_input") => Library::Whole,
            _ => Library::Prelude,
        }
    }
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

fn built_in(project: &Project, kind: &str) -> Result<String> {
    let find = |templates: Templates| {
        templates.iter().find(|(known, _)| *known == kind).map(|(_, text)| text.to_string())
    };
    let on_prelude = || Some(find(ON_LIBRARY)?.replace("goishi::contest", "goishi::prelude"));
    let text = match Library::of(project) {
        Library::Absent => find(ON_STD),
        Library::Prelude => find(ON_PRELUDE).or_else(on_prelude),
        Library::Whole => find(ON_LIBRARY),
    };
    text.ok_or_else(|| Error(format!("there is no template for a {kind}")))
}

/// `text` with its `Io` reading and writing the named files, where the library can.
pub fn on_files(
    project: &Project,
    text: &str,
    input: Option<&str>,
    output: Option<&str>,
) -> String {
    if Library::of(project) != Library::Whole {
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
