//! The paths that a program's text may name.
//!
//! The text is searched, not parsed, since it may be in any language or half written. That gives
//! too many paths, and the caller keeps those that exist.

use std::fs;
use std::path::Path;

const EXTENSIONS: [&str; 14] =
    ["rs", "py", "sh", "c", "cc", "cpp", "h", "hpp", "rb", "js", "pl", "java", "kt", "go"];

/// The text of `file`, if it is a program's source.
pub fn source_text(file: &Path) -> Option<String> {
    let text = || Some(String::from_utf8_lossy(&fs::read(file).ok()?).into_owned());
    match file.extension() {
        Some(extension) if EXTENSIONS.iter().any(|known| extension == *known) => text(),
        Some(_) => None,
        None => text().filter(|text| text.starts_with("#!")),
    }
}

/// Paths from the folder of `file`, whose contents are `text`.
pub fn in_text(file: &Path, text: &str) -> Vec<String> {
    let mut paths = match file.extension().is_some_and(|extension| extension == "rs") {
        true => in_rust(&file.file_stem().unwrap_or_default().to_string_lossy(), text),
        false => in_script(text),
    };
    paths.retain(|path| path.contains(char::is_alphanumeric));
    paths
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}

/// Modules, and the strings that `#[path]` and the `include` macros may be given.
fn in_rust(stem: &str, text: &str) -> Vec<String> {
    let lines = text.split(['\n', '\r']).filter(|line| !line.trim_start().starts_with("//"));
    let code = lines.collect::<Vec<_>>().join("\n").replace("r#", "");
    let all: Vec<_> = words(&code).collect();
    // A macro may make a module of any word.
    let any_word = code.contains("mod $");
    let modules = all.windows(2).filter(|pair| any_word || pair[0] == "mod").map(|pair| pair[1]);
    let files = modules.flat_map(|name| [format!("{name}.rs"), name.to_owned()]);
    let mut paths: Vec<_> = files.flat_map(|path| [format!("{stem}/{path}"), path]).collect();
    if all.iter().any(|&word| word == "path" || word.starts_with("include")) {
        let strings = code.split('"').filter(|piece| piece.contains(['.', '/']));
        paths.extend(strings.map(String::from));
    }
    paths
}

/// Python's imports, and every word or string that looks like a path.
fn in_script(text: &str) -> Vec<String> {
    let statements = text.split(['\n', '\r', ';']).map(str::trim_start);
    let imports =
        statements.filter(|line| line.starts_with("import ") || line.starts_with("from "));
    let files = imports.flat_map(words).flat_map(|name| [format!("{name}.py"), name.to_owned()]);
    // What it adds to its search path is computed, and is most often a folder above it.
    let levels = if text.contains("sys.path") { 3 } else { 0 };
    let at_each_level = |file: String| (0..=levels).map(move |up| "../".repeat(up) + &file);

    let pieces = text.split(['"', '\'']).chain(text.split_whitespace());
    let paths = pieces.filter(|piece| piece.contains(['.', '/']));
    // As in `$(dirname "$0")/common.sh`.
    let paths = paths.map(|path| path.trim_start_matches([')', '/']).to_owned());
    files.flat_map(at_each_level).chain(paths).collect()
}
