//! The files of a new project, and whose each is afterwards.

use std::collections::BTreeMap;
use std::env;
use std::path::Path;

use super::merge::{Document, toml};
use super::sources;
use crate::base::error::{Context, Result, fail};
use crate::project::scaffold::template::{self, OWN_FOLDER, SINGLE};

const PACKED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// The name of the problem that a new project has.
pub const FIRST_PROBLEM: &str = "a_plus_b";

/// Where a project records what we wrote in it.
pub const RECORD: &str = ".goishi/record";

/// The root of the library.
pub const LIBRARY: &str = "src/lib.rs";

/// The module for the user's own library code, and its folder.
pub const OWN_MODULE: &str = "own";
const OWN_CODE: &str = "src/own";

/// What a project cannot be built without.
const ESSENTIAL: [&str; 5] =
    ["Cargo.toml", "build.rs", "judge/Cargo.toml", "judge/src/lib.rs", LIBRARY];

/// What a new project has and this one lacks.
const STARTERS: [(&str, &str); 5] = [
    (".gitignore", "/target\n"),
    ("README.md", include_str!("../templates/project/README.md")),
    ("samples/a_plus_b/1.in", "1234 5678\n"),
    ("samples/a_plus_b/1.out", "6912\n"),
    ("src/bin/a_plus_b.rs", include_str!("../templates/project/a_plus_b.rs")),
];

/// The text of each file, by its path from the project's root.
pub type Files = BTreeMap<String, String>;

/// Whose a file is, and so what an upgrade does with it.
#[derive(Clone, Copy, PartialEq)]
pub enum Ownership {
    /// It is replaced, and an edited one is kept aside.
    Goishi,
    /// It is merged.
    Both,
    /// It is replaced only for as long as nobody has edited it.
    UserOnceEdited,
    /// It is written if the project has never had it, and then never touched.
    UserOnceWritten,
    /// It is never touched.
    User,
}

impl Ownership {
    pub fn of(name: &str) -> Ownership {
        let is_in = |folder: &str| Path::new(name).starts_with(folder);
        match name {
            LIBRARY | "Cargo.toml" | ".cargo/config.toml" | "clippy.toml" | "rustfmt.toml" => {
                Ownership::Both
            }
            ".gitignore" | "Cargo.lock" | "README.md" => Ownership::UserOnceEdited,
            _ if is_in(OWN_FOLDER) => Ownership::UserOnceEdited,
            _ if is_in(OWN_CODE) => Ownership::UserOnceWritten,
            _ if is_in("samples") || is_in("src/bin") || is_in("src/archive") => Ownership::User,
            _ => Ownership::Goishi,
        }
    }
}

pub fn files() -> Result<Files> {
    let mut files = shared()?;
    if let Some(name) = ESSENTIAL.iter().find(|name| !files.contains_key(**name)) {
        fail!("this tool was built without {name}; install it from goishi's repository");
    }
    for folder in ["", "judge/"] {
        let name = format!("{folder}Cargo.toml");
        let manifest = toml::parse(&files[&name]).context(&name)?;
        let is_shipped = |path: &str| files.contains_key(&format!("{folder}{path}"));
        let manifest = for_new_project(manifest, is_shipped).to_string();
        files.insert(name, manifest);
    }
    files.insert(format!("{OWN_FOLDER}/{SINGLE}.rs"), template::PROBLEM.to_owned());
    files.extend(STARTERS.map(|(name, text)| (name.to_owned(), text.to_owned())));
    Ok(files)
}

/// Whether `files` come from a tool that was built in a user's project.
pub fn are_a_users(files: &Files) -> bool {
    files.contains_key(RECORD)
}

/// The shared files: under `cargo judge` as they are now, and otherwise as they were packed.
fn shared() -> Result<Files> {
    let tool = Path::new(env!("CARGO_MANIFEST_DIR"));
    if env::var_os("CARGO_MANIFEST_DIR").is_some_and(|running| tool == running) {
        return sources::read(tool).map(Files::from_iter).at(tool);
    }
    Ok(PACKED.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())).collect())
}

/// `manifest` without the targets whose files a new project lacks, and without what only
/// this repository needs.
fn for_new_project(mut manifest: Document, is_shipped: impl Fn(&str) -> bool) -> Document {
    for section in &mut manifest.sections {
        section.parts.retain(|part| {
            match part.key.iter().map(String::as_str).collect::<Vec<_>>()[..] {
                ["bin" | "test" | "bench" | "example", _] => {
                    toml::string_in(&part.text, "path").is_some_and(|path| is_shipped(&path))
                }
                ["package", "exclude"] => false,
                _ => true,
            }
        });
    }
    manifest
}
