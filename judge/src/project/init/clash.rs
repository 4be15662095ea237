//! A new module of ours may have the name of one that the user added to `src/lib.rs`.
//!
//! Theirs keeps the name, since their problems use it, and ours is written as `goishi_NAME`.

use std::fs;
use std::path::Path;

use super::merge::{Document, Part};
use super::record::Fingerprints;
use super::shipped::{Files, LIBRARY, OWN_MODULE, Ownership};
use crate::base::error::{Context, Result};
use crate::project::scaffold::template::OWN_FOLDER;

/// What our module `name` is called where the user has one of that name.
pub fn renamed(name: &str) -> String {
    format!("goishi_{name}")
}

/// Whether an item of a crate's root may give `name` a meaning there, as a module would.
fn takes(item: &Part, name: &str) -> bool {
    let is_import = |item| matches!(item, syn::Item::Use(_) | syn::Item::ExternCrate(_));
    let mut words = item.text.split(|letter| !is_in_word(letter));
    item.key == ["mod", name]
        || (syn::parse_str(&item.text).is_ok_and(is_import) && words.any(|word| word == name))
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The names of the modules that `ours` declares, and that `theirs` has for other code.
pub fn find(
    root: &Path,
    ours: &Document,
    theirs: &Document,
    shipped: &Files,
    record: &Fingerprints,
) -> Vec<String> {
    // An upgrade that was interrupted has written files that are not yet in the record.
    let is_ours = |file: &String| {
        let is_written =
            |text: &String| fs::read_to_string(root.join(file)).is_ok_and(|found| found == *text);
        record.has_file(file) || shipped.get(file).is_some_and(is_written)
    };
    let files = |name: &str| [format!("src/{name}.rs"), format!("src/{name}/mod.rs")];
    let added: Vec<_> =
        theirs.parts().filter(|part| !record.has_text(LIBRARY, part.identity())).collect();
    let modules = ours.parts().filter(|part| part.key[0] == "mod").map(|part| &part.key[1]);
    let taken = modules.filter(|name| added.iter().any(|item| takes(item, name)));
    taken.filter(|name| !files(name).iter().any(is_ours)).cloned().collect()
}

/// `files` without the empty module for the user's code.
pub fn without_own_module(mut files: Files) -> Result<Files> {
    let mut library = Document::parse(LIBRARY, &files[LIBRARY]).context(LIBRARY)?;
    for section in &mut library.sections {
        section.parts.retain(|part| part.key != ["mod", OWN_MODULE]);
    }
    files.insert(LIBRARY.to_owned(), library.to_string());
    files.retain(|name, _| Ownership::of(name) != Ownership::UserOnceWritten);
    Ok(files)
}

/// What the first release's prelude exported, a line each.
const FIRST_PRELUDE: [&str; 11] = [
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

/// The first release had its prelude in `src/lib.rs`, where users add to it. Its globs would now
/// bring in new names that may clash with theirs, so they give way to our prelude's fixed list.
pub fn wrap_prelude(library: &mut Document, record: &Fingerprints) {
    let exports = FIRST_PRELUDE.map(|path| format!("    pub use crate::{path};\n"));
    for part in library.sections.iter_mut().flat_map(|section| &mut section.parts) {
        if part.key == ["mod", "prelude"]
            && !record.has_text(LIBRARY, part.identity())
            && exports.iter().all(|export| part.text.contains(export))
        {
            let ours = format!("    pub use crate::{}::*;\n", renamed("prelude"));
            part.text = part.text.replace(&exports[0], &ours);
            exports.iter().for_each(|export| part.text = part.text.replace(export, ""));
        }
    }
}

/// `files` with our module `name` renamed, in the library's paths and in its code.
pub fn rename(files: Files, name: &str) -> Files {
    let new = renamed(name);
    let rename_in = |(path, text): (String, String)| {
        if !path.starts_with("src/") && !path.starts_with(OWN_FOLDER) {
            return (path, text);
        }
        let mut text = rename_paths(&text, name, &new);
        if path == LIBRARY {
            text = text.replace(&format!("mod {name};"), &format!("mod {new};"));
        }
        let rest =
            path.strip_prefix(&format!("src/{name}")).filter(|rest| rest.starts_with(['/', '.']));
        (rest.map_or(path.clone(), |rest| format!("src/{new}{rest}")), text)
    };
    files.into_iter().map(rename_in).collect()
}

/// Renames `name` where it follows the crate's root: in `crate::name` and `goishi::{a, name::b}`.
fn rename_paths(text: &str, name: &str, new: &str) -> String {
    let mut pieces = text.split(name);
    let mut result = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_path = !piece.starts_with(is_in_word) && follows_root(&result);
        result += if is_path { new } else { name };
        result += piece;
    }
    result
}

fn follows_root(before: &str) -> bool {
    let is_root = |text: &str| text.ends_with("crate::") || text.ends_with("goishi::");
    if !before.trim_end().ends_with(['{', ',']) {
        return is_root(before);
    }
    let mut depth = 0;
    let opening = before.rfind(|letter| {
        depth += i32::from(letter == '}') - i32::from(letter == '{');
        depth < 0
    });
    opening.is_some_and(|brace| is_root(&before[..brace]))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_paths_from_the_root_are_renamed() {
        let text = "use crate::{a::{X, trees}, @::*};\nuse $crate::@::X; use goishi::@; \
                    mod trees; fn f(a: u8, trees: u8) { trees::g(crate::trees_2, crate::b::trees) }";
        let renamed = super::rename_paths(&text.replace('@', "trees"), "trees", "new");
        assert_eq!(renamed, text.replace('@', "new"));
    }
}
