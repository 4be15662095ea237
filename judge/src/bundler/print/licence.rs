//! The notices that other people's crates ask to be passed on, each text once.

use std::fs;
use std::path::{Path, PathBuf};

use crate::bundler::context::CrateContext;

/// Licences that ask for no notice.
const UNCONDITIONAL: [&str; 4] = ["CC0-1.0", "Unlicense", "0BSD", "MIT-0"];
/// A standard licence with a longer text is named, with its copyright lines, and not copied.
const LONGEST_COPIED: usize = 4000;
/// A file that is shorter only points to the licences beside it.
const SHORTEST_LICENCE: usize = 500;
/// Standard licences, by words that stand within the first [`TITLE_WORDS`] of their texts.
const TITLES: [(&str, &str); 10] = [
    ("cc0 1.0 universal", "CC0-1.0"),
    ("free and unencumbered software released into the public domain", "Unlicense"),
    ("mit no attribution", "MIT-0"),
    ("apache license version 2.0", "Apache-2.0"),
    ("mozilla public license version 2.0", "MPL-2.0"),
    ("gnu general public license version 2", "GPL-2.0"),
    ("gnu general public license version 3", "GPL-3.0"),
    ("gnu lesser general public license version 2.1", "LGPL-2.1"),
    ("gnu lesser general public license version 3", "LGPL-3.0"),
    ("gnu affero general public license version 3", "AGPL-3.0"),
];
const TITLE_WORDS: usize = 24;

/// The notices of one bundle.
#[derive(Default)]
pub struct Notices(Vec<Notice>);

/// What is passed on for some libraries alike.
struct Notice {
    /// A line for each library.
    titles: String,
    texts: Vec<String>,
}

impl Notices {
    /// Adds a library, of which the bundle has text from `files`.
    pub fn add(&mut self, context: &CrateContext, files: &[&Path]) {
        let package = context.package;
        let declared = package.key("license");
        let is_choice = !declared.contains(" AND ");
        let mut choices = declared.split([' ', '/', '(', ')']);
        let is_free = is_choice && choices.any(|choice| UNCONDITIONAL.contains(&choice));
        let (terms, texts) =
            if is_free { (declared, Vec::new()) } else { conditions(context, declared, files) };
        let terms = if terms.is_empty() { terms } else { format!(", under {terms}") };
        let titles = format!("{} {}{terms}\n", package.name, package.version);
        match self.0.iter_mut().find(|notice| notice.texts == texts) {
            Some(notice) => notice.titles += &titles,
            None => self.0.push(Notice { titles, texts }),
        }
    }

    /// Comment lines for the end of the bundle.
    pub fn comment(&self) -> String {
        let mut comment = String::new();
        // The terms that have been given, and the first library that each is for.
        let mut given: Vec<(String, &str)> = Vec::new();
        for Notice { titles, texts } in &self.0 {
            let mut notice = titles.clone();
            for text in texts {
                let terms = terms(text);
                match given.iter().find(|(earlier, _)| *earlier == terms && !terms.is_empty()) {
                    Some((_, library)) => {
                        notice += &format!("{}On the terms given for {library}.\n", claims(text))
                    }
                    None => notice += text,
                }
                given.push((terms, titles.split(' ').next().unwrap_or_default()));
            }
            comment.push('\n');
            for line in notice.lines() {
                comment += format!("// {}", line.replace('\r', " ")).trim_end();
                comment.push('\n');
            }
        }
        comment
    }
}

/// The name of a library's licence, from its files if it has not `declared` one, and the texts
/// that go with a copy of `files`.
fn conditions(context: &CrateContext, declared: String, files: &[&Path]) -> (String, Vec<String>) {
    let mut licences = read(context, &["LICENSE", "LICENCE", "UNLICENSE", "COPYING"]);
    if declared.contains(" OR ") && !declared.contains(" AND ") || declared.contains('/') {
        // One will do.
        licences.sort_by_key(|text| (text.len() < SHORTEST_LICENCE, text.len()));
        licences.truncate(1);
    }
    let mut named = Vec::new();
    let mut texts = Vec::new();
    for full in licences.iter().chain(&read(context, &["NOTICE", "COPYRIGHT"])) {
        let standard = recognise(full);
        let is_free = standard.is_some_and(|name| UNCONDITIONAL.contains(&name));
        let is_known = standard.is_some() || !declared.is_empty();
        let is_named = is_free || is_known && full.len() > LONGEST_COPIED;
        texts.push(if is_named { claims(full) } else { format!("{}\n", full.trim()) });
        named.extend(standard);
    }
    for file in files {
        for claim in claims_in(file).split_inclusive('\n') {
            if !texts.iter().any(|text| text.contains(claim)) {
                texts.push(claim.to_owned());
            }
        }
    }
    let authors = context.package.key("authors").replace(':', ", ");
    if !texts.iter().any(|text| text.contains("Copyright")) && !authors.is_empty() {
        texts.push(format!("By {authors}\n"));
    }
    texts.retain(|text| !text.is_empty());
    (if declared.is_empty() { named.join(", ") } else { declared }, texts)
}

/// The standard licence whose text this is.
fn recognise(text: &str) -> Option<&'static str> {
    let words = text.split(|c: char| c.is_whitespace() || ",#*=".contains(c));
    let opening: Vec<_> = words.filter(|word| !word.is_empty()).take(TITLE_WORDS).collect();
    let opening = opening.join(" ").to_lowercase();
    TITLES.iter().find(|(title, _)| opening.contains(title)).map(|(_, name)| *name)
}

/// The package's files whose names start with one of `prefixes`, from the nearest folder with any.
fn read(context: &CrateContext, prefixes: &[&str]) -> Vec<String> {
    let package = context.package;
    let is_wanted =
        |name: &str| prefixes.iter().any(|prefix| name.to_uppercase().starts_with(prefix));
    let in_folder = |dir: &Path| {
        let entries = fs::read_dir(dir).into_iter().flatten().flatten();
        let entries = entries.filter(|entry| is_wanted(&entry.file_name().to_string_lossy()));
        entries.map(|entry| entry.path()).filter(|file| file.is_file()).collect::<Vec<PathBuf>>()
    };
    let top = if package.id.starts_with("registry+") { &package.dir } else { top(&package.dir) };
    let folders = package.dir.ancestors().take_while(|dir| dir.starts_with(top));
    let mut files = folders.map(in_folder).find(|files| !files.is_empty()).unwrap_or_default();
    let named = package.dir.join(package.key("license_file"));
    if prefixes.contains(&"LICENSE") && named.is_file() {
        files.push(named);
    }
    files.sort();
    let contents = files.iter().flat_map(|file| context.read(file));
    let mut texts: Vec<_> =
        contents.map(|bytes| String::from_utf8_lossy(&bytes).replace('\u{feff}', "")).collect();
    texts.dedup();
    texts
}

/// The root of the repository that the package in `dir` is part of, or else of its workspace.
fn top(dir: &Path) -> &Path {
    let is_repository =
        |dir: &&Path| [".git", ".hg", ".jj"].iter().any(|name| dir.join(name).exists());
    let is_workspace = |dir: &&Path| {
        fs::read_to_string(dir.join("Cargo.toml"))
            .is_ok_and(|manifest| manifest.contains("[workspace"))
    };
    dir.ancestors()
        .find(is_repository)
        .or_else(|| dir.ancestors().find(is_workspace))
        .unwrap_or(dir)
}

/// Whether `line` claims a copyright, and is not a licence's own example or prose.
fn is_claim(line: &str) -> bool {
    let line = line.trim();
    line.starts_with("Copyright")
        && !["yyyy", "<year>", "Copyright and "].iter().any(|words| line.contains(words))
}

/// The lines of `text` that claim a copyright.
fn claims(text: &str) -> String {
    text.lines().filter(|line| is_claim(line)).map(|line| format!("{}\n", line.trim())).collect()
}

/// The rest of `text`, however its lines are broken.
fn terms(text: &str) -> String {
    let lines = text.lines().filter(|line| !is_claim(line));
    lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

/// The copyright lines in the comments at the top of a source file.
fn claims_in(file: &Path) -> String {
    let source = fs::read_to_string(file).unwrap_or_default();
    let top = source
        .lines()
        .take_while(|line| line.is_empty() || line.trim_start().starts_with(['/', '*']));
    let top: Vec<_> = top.map(|line| line.trim_start_matches([' ', '/', '*', '!'])).collect();
    claims(&top.join("\n"))
}
