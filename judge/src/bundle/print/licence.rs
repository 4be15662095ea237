//! The notices that other people's crates ask to be passed on.

use std::fs;
use std::path::{Path, PathBuf};

use crate::bundle::context::Context;

/// Licences that ask for no notice.
const UNCONDITIONAL: [&str; 4] = ["CC0-1.0", "Unlicense", "0BSD", "MIT-0"];
/// A standard licence with a longer text is named, with its copyright lines, and not copied.
const LONGEST_COPIED: usize = 4000;

/// Comment lines that name the library and give its notices, and those of its `files`.
pub fn notice(context: &Context, files: &[&Path]) -> String {
    let (package, licence) = (context.package, context.package.key("license"));
    let terms = if licence.is_empty() { String::new() } else { format!(", under {licence}") };
    let mut text = format!("{} {}{terms}\n", package.name, package.version);
    let is_choice = !licence.contains(" AND ");
    let mut choices = licence.split([' ', '/', '(', ')']);
    if !(is_choice && choices.any(|choice| UNCONDITIONAL.contains(&choice))) {
        let mut licences = texts(context, &["LICENSE", "LICENCE", "UNLICENSE", "COPYING"]);
        if licence.contains(" OR ") && is_choice || licence.contains('/') {
            // One will do: the shortest that is a licence and no pointer to the others.
            licences.sort_by_key(|text| (text.len() < 500, text.len()));
            licences.truncate(1);
        }
        let authors = package.key("authors").replace(':', ", ");
        for full in licences.iter().chain(&texts(context, &["NOTICE", "COPYRIGHT"])) {
            let is_standard = full.len() > LONGEST_COPIED && !licence.is_empty();
            text += &if is_standard { copyrights(full) } else { format!("{}\n", full.trim()) };
        }
        for claim in files.iter().flat_map(|file| claims_in(file)) {
            if !text.contains(&claim) {
                text += &claim;
            }
        }
        if !text.contains("Copyright") && !authors.is_empty() {
            text += &format!("By {authors}\n");
        }
    }
    text.lines()
        .map(|line| format!("// {}", line.replace('\r', " ")).trim_end().to_owned() + "\n")
        .collect()
}

/// The package's files whose names start with one of `prefixes`.
fn texts(context: &Context, prefixes: &[&str]) -> Vec<String> {
    let package = context.package;
    let is_wanted =
        |name: &str| prefixes.iter().any(|prefix| name.to_uppercase().starts_with(prefix));
    let in_folder = |dir: &Path| {
        let entries = fs::read_dir(dir).into_iter().flatten().flatten();
        let entries = entries.filter(|entry| is_wanted(&entry.file_name().to_string_lossy()));
        entries.map(|entry| entry.path()).collect::<Vec<PathBuf>>()
    };
    // A member of a workspace often relies on the files at its root.
    let is_workspace = |dir: &&Path| {
        fs::read_to_string(dir.join("Cargo.toml"))
            .is_ok_and(|manifest| manifest.contains("[workspace"))
    };
    let workspace =
        package.dir.ancestors().find(is_workspace).filter(|_| !package.id.starts_with("registry+"));
    let folders = [package.dir.as_path()].into_iter().chain(workspace);
    let mut files = folders.map(in_folder).find(|files| !files.is_empty()).unwrap_or_default();
    files.extend(
        prefixes.contains(&"LICENSE").then(|| package.dir.join(package.key("license_file"))),
    );
    files.sort();
    files.dedup();
    let contents = files.iter().filter(|file| file.is_file()).flat_map(|file| context.read(file));
    contents.map(|bytes| String::from_utf8_lossy(&bytes).replace('\u{feff}', "")).collect()
}

/// The lines of `text` that claim a copyright, without a licence's own examples of one.
fn copyrights(text: &str) -> String {
    let claims = |line: &&str| {
        line.starts_with("Copyright") && !line.contains("yyyy") && !line.contains("<year>")
    };
    text.lines().map(str::trim).filter(claims).map(|line| format!("{line}\n")).collect()
}

/// The copyright lines in the comments at the top of a source file.
fn claims_in(file: &Path) -> Vec<String> {
    let source = fs::read_to_string(file).unwrap_or_default();
    let top = source
        .lines()
        .take_while(|line| line.is_empty() || line.trim_start().starts_with(['/', '*']));
    let top: Vec<_> = top.map(|line| line.trim_start_matches([' ', '/', '*', '!'])).collect();
    copyrights(&top.join("\n")).split_inclusive('\n').map(str::to_owned).collect()
}
