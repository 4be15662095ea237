//! A module or a macro of ours may have the name of one that the user added to the library.
//!
//! Theirs keeps the name, since their problems use it, and ours is written as `goishi_NAME`.

use std::fs;
use std::path::Path;

use super::merge::{Document, Part};
use super::record::Fingerprints;
use super::shipped::{Files, LIBRARY, OWN_MODULE, Ownership};
use crate::base::error::{Context, Result};
use crate::project::scaffold::template::OWN_FOLDER;

/// What our module or macro `name` is called where the user has one of that name.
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
    replace_word(text, name, |before, _| follows_root(before).then(|| new.to_owned()))
}

/// Replaces `word` wherever `new` gives a replacement, from the text before and after it.
fn replace_word(text: &str, word: &str, new: impl Fn(&str, &str) -> Option<String>) -> String {
    let mut pieces = text.split(word);
    let mut result = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_whole = !result.ends_with(is_in_word) && !piece.starts_with(is_in_word);
        let replacement = is_whole.then(|| new(&result, piece)).flatten();
        result += replacement.as_deref().unwrap_or(word);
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

/// The macros that `files` export, and that the user's code in `root` exports too.
pub fn find_macros(root: &Path, files: &Files, record: &Fingerprints) -> Vec<String> {
    let mut theirs = Vec::new();
    let mut due = vec!["src".to_owned()];
    while let Some(name) = due.pop() {
        let is_listed = record.has_file(&name) || files.contains_key(&name);
        if Ownership::of(&name) == Ownership::User
            || (is_listed && Ownership::of(&name) == Ownership::Goishi)
        {
            continue;
        }
        let path = root.join(&name);
        theirs.extend(exported_macros(&fs::read_to_string(&path).unwrap_or_default()));
        let entries = fs::read_dir(&path).into_iter().flatten().flatten();
        due.extend(entries.map(|entry| format!("{name}/{}", entry.file_name().display())));
    }
    let library = files.iter().filter(|(name, _)| name.starts_with("src/"));
    let mut ours: Vec<_> = library.flat_map(|(_, text)| exported_macros(text)).collect();
    ours.retain(|name| theirs.contains(name));
    ours.dedup();
    ours
}

fn exported_macros(text: &str) -> Vec<String> {
    let name = |after: &str| {
        let rest = after.split_once("macro_rules!")?.1.trim_start();
        rest.split(|letter| !is_in_word(letter)).next().map(String::from)
    };
    text.split("#[macro_export").skip(1).filter_map(name).collect()
}

/// `files` with our macro `name` renamed at the crate's root. Our modules still export it as `name`.
pub fn rename_macro(mut files: Files, name: &str) -> Files {
    let new = renamed(name);
    let definition = format!("macro_rules! {name} ");
    for (_, text) in files.iter_mut().filter(|(path, _)| path.starts_with("src/")) {
        let defines_it = text.contains(&definition);
        let rename_in = |line: &str| {
            let is_import = line.trim_start().trim_start_matches("pub ").starts_with("use crate::");
            let is_code = !line.trim_start().starts_with("//");
            replace_word(line, name, |before, after| match after.chars().next() {
                Some(',' | '}' | ';') if is_import && follows_root(before) => {
                    Some(format!("{new} as {name}"))
                }
                Some('!') if before.ends_with("crate::") || (defines_it && is_code) => {
                    Some(new.clone())
                }
                _ => before.ends_with("macro_rules! ").then(|| new.clone()),
            })
        };
        *text = text.split_inclusive('\n').map(rename_in).collect();
    }
    files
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
