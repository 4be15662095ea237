//! Upgrading a prelude that stands in `src/lib.rs`, as in a project without a record, and that its
//! owner has added to.
//!
//! Our exports in it give way to one glob of the whole library. Names of the owner's that the
//! library has too are then exported one by one, which makes theirs win.

use std::fs;
use std::path::Path;

use super::clash::renamed;
use super::merge::Document;
use super::record::Fingerprints;
use super::shipped::{Files, LIBRARY};

/// What we exported there, a line each.
const EXPORTS: [&str; 11] = [
    "debug",
    "everyday::*",
    "graphs::*",
    "io::*",
    "jury::*",
    "numbers::*",
    "random::*",
    "rank::*",
    "search::*",
    "strings::*",
    "structures::*",
];

pub fn upgrade(root: &Path, library: &mut Document, shipped: &Files, record: &Fingerprints) {
    let line = |path: &str| format!("    pub use crate::{path};\n");
    let exports = EXPORTS.map(line);
    for part in library.sections.iter_mut().flat_map(|section| &mut section.parts) {
        if part.key != ["mod", "prelude"]
            || record.has_text(LIBRARY, part.identity())
            || !exports.iter().all(|export| part.text.contains(export))
        {
            continue;
        }
        exports[1..].iter().for_each(|export| part.text = part.text.replace(export, ""));
        let mut new = line(&format!("{}::*", renamed("prelude")));
        let globs = part
            .text
            .lines()
            .filter_map(|line| line.trim().strip_prefix("pub use crate::")?.strip_suffix("::*;"));
        for module in globs {
            let names =
                public_names(root, module).into_iter().filter(|name| defines(shipped, name));
            new.extend(names.map(|name| line(&format!("{module}::{name}"))));
        }
        part.text = part.text.replace(&exports[0], &new);
    }
}

/// The names of the public items of the user's module at `path`.
fn public_names(root: &Path, path: &str) -> Vec<String> {
    let stem = root.join("src").join(path.replace("::", "/"));
    let text = fs::read_to_string(stem.with_extension("rs"))
        .or_else(|_| fs::read_to_string(stem.join("mod.rs")));
    let text = text.unwrap_or_default();
    let mut names: Vec<_> = defined(&text).map(String::from).collect();
    names.sort();
    names.dedup();
    names
}

fn defines(shipped: &Files, name: &str) -> bool {
    let library =
        shipped.iter().filter(|(path, text)| path.starts_with("src/") && text.contains(name));
    library.flat_map(|(_, text)| defined(text)).any(|ours| ours == name)
}

/// What the unindented lines of `text` define in public.
fn defined(text: &str) -> impl Iterator<Item = &str> {
    const KINDS: [&str; 7] = ["struct", "enum", "trait", "type", "fn", "const", "static"];
    text.lines().filter_map(|line| {
        let words = line.strip_prefix("pub ")?.split(|c: char| !c.is_alphanumeric() && c != '_');
        let mut words = words.peekable();
        words.next_if(|word| KINDS.contains(word))?;
        words.find(|word| !KINDS.contains(word) && *word != "mut")
    })
}
