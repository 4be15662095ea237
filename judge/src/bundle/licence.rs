//! The notices that other people's crates ask to be passed on.

use std::fs;
use std::path::PathBuf;

use super::context::Context;

/// Licences that ask for no notice.
const UNCONDITIONAL: [&str; 4] = ["CC0-1.0", "Unlicense", "0BSD", "MIT-0"];
/// A standard licence with a longer text is named, with its copyright lines, and not copied.
const LONGEST_COPIED: usize = 4000;

/// Comment lines that name the library and give its notices.
pub fn notice(context: &Context) -> String {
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
        if licences.is_empty() {
            let source = fs::read_to_string(&context.root).unwrap_or_default();
            let top = source.lines().take_while(|line| line.trim_start().starts_with(['/', '*']));
            let top: Vec<_> =
                top.map(|line| line.trim_start_matches([' ', '/', '*', '!'])).collect();
            text += &copyrights(&top.join("\n"));
        }
        let authors = package.key("authors").replace(':', ", ");
        for full in licences.iter().chain(&texts(context, &["NOTICE", "COPYRIGHT"])) {
            let is_standard = full.len() > LONGEST_COPIED && !licence.is_empty();
            text += &if is_standard { copyrights(full) } else { format!("{}\n", full.trim()) };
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
    let entries = fs::read_dir(&package.dir).into_iter().flatten().flatten();
    let is_wanted =
        |name: &str| prefixes.iter().any(|prefix| name.to_uppercase().starts_with(prefix));
    let entries = entries.filter(|entry| is_wanted(&entry.file_name().to_string_lossy()));
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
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
