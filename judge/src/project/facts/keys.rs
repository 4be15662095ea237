//! The one table of keys, which serves headers, the project's settings, flags, suggestions and help.

use self::Group::{Bundling, Judging, Listing, Running, Stressing, Translating};
use super::{Facts, JUDGES, Judge, Language};
use crate::base::edition::Edition;
use crate::base::terms::Compare;
use crate::base::units::{parse_size, parse_time};
use crate::base::{suggest, words};

/// What a key decides, and so which commands take it as a flag.
#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    /// How a problem is listed.
    Listing,
    /// The bundle's text.
    Bundling,
    /// Whether the bundle goes on to C.
    Translating,
    /// How it is compiled and run.
    Running,
    /// What counts as right.
    Judging,
    /// Where a stress test's inputs and answers come from.
    Stressing,
}

/// Stores a value, or says what is wrong with it.
type Setter = fn(&mut Facts, &str) -> Result<(), String>;

/// A fact that can be stated.
pub struct Key {
    pub name: &'static str,
    /// What its value is called. A switch has no name for it, and a list's ends in dots.
    pub value: &'static str,
    pub meaning: &'static str,
    pub group: Group,
    /// Whether a note may start with the same words, as in `Score: 300 points`. Such a line is a
    /// fact only if its value fits.
    pub is_everyday: bool,
    pub(super) set: Setter,
}

const fn key(group: Group, name: &'static str, value: &'static str, set: Setter) -> Key {
    Key { name, value, meaning: "", group, is_everyday: false, set }
}

const fn everyday(group: Group, name: &'static str, value: &'static str, set: Setter) -> Key {
    Key { is_everyday: true, ..key(group, name, value, set) }
}

impl Key {
    const fn means(self, meaning: &'static str) -> Key {
        Key { meaning, ..self }
    }

    pub fn named(name: &str) -> Option<&'static Key> {
        KEYS.iter().find(|key| key.name == name)
    }

    /// Whether a repeated flag adds to its value.
    pub fn is_list(&self) -> bool {
        self.value.ends_with("...")
    }
}

/// The setter that stores in `field` what `read` makes of a value.
macro_rules! set {
    ($field:ident, $read:expr) => {
        |facts, value| $read(value).map(|read| facts.$field = read.into())
    };
}

pub const KEYS: &[Key] = &[
    key(Listing, "title", "TEXT", set!(title, text)).means("The problem's title"),
    everyday(Listing, "contest", "NAME", set!(contest, text))
        .means("Its contest, instead of the URL's"),
    key(Bundling, "url", "URL", set!(url, text)).means("The problem's page, which tells the judge"),
    key(Bundling, "judge", "NAME", set!(judge, judge))
        .means("The judge: atcoder, codeforces, kattis, ... or none"),
    everyday(Bundling, "rust-version", "1.N", set!(rust_version, minor_version))
        .means("The judge's rustc, if it is not the one that we know of"),
    key(Bundling, "edition", "YEAR", set!(edition, str::parse::<Edition>))
        .means("The Rust edition, instead of the judge's"),
    key(Bundling, "source-limit", "SIZE", set!(source_limit, parse_size))
        .means("The largest bundle allowed, instead of the judge's limit"),
    everyday(Bundling, "minify", "", set!(minify, switch))
        .means("Drop comments and spacing from the bundle"),
    key(Bundling, "no-prune", "", set!(no_prune, switch))
        .means("Keep the library's unused items in the bundle"),
    everyday(Bundling, "extern", "CRATE...", set!(externs, names))
        .means("Leave a crate to the judge; may repeat"),
    key(Bundling, "judge-crates", "", set!(judge_crates, switch))
        .means("Leave to the judge every crate that it is known to have"),
    everyday(Bundling, "features", "NAME...", set!(features, names))
        .means("Turn on these features of the package; may repeat"),
    key(Bundling, "no-default-features", "", set!(no_default_features, switch))
        .means("Turn off the package's default features"),
    everyday(Translating, "language", "c|rust", set!(language, language))
        .means("What to submit [default: c for test and stress if the judge has no Rust]"),
    key(Running, "rustc-flags", "FLAGS", set!(rustc_flags, flags))
        .means("The compiler's flags, instead of the judge's"),
    everyday(Running, "c-flags", "FLAGS", set!(c_flags, flags))
        .means("The C compiler's flags, instead of the judge's"),
    key(Running, "time-limit", "TIME", set!(time_limit, parse_time))
        .means("CPU time for a case: 2s, 500ms [default: 5s]"),
    key(Running, "memory-limit", "SIZE", set!(memory_limit, parse_size))
        .means("Memory for a case: 256MB [default: 1GB]"),
    key(Running, "stack-size", "SIZE", set!(stack_size, parse_size))
        .means("The stack, instead of the judge's [default: 256MB]"),
    key(Judging, "output-limit", "SIZE", set!(output_limit, parse_size))
        .means("Output for a case [default: 64MB + twice the answer]"),
    everyday(Judging, "input-file", "NAME", set!(input_file, file_name))
        .means("The file that the solution reads, instead of standard input"),
    everyday(Judging, "output-file", "NAME", set!(output_file, file_name))
        .means("The file that the solution writes, instead of standard output"),
    key(Judging, "compare", "HOW", set!(compare, str::parse::<Compare>))
        .means("tokens, exact, lines, ignore-case or float 1e-6 [default: the judge's, or tokens]"),
    everyday(Judging, "score", "high|low", set!(lower_is_better, is_low))
        .means("Which of a checker's scores is better [default: high]"),
    everyday(Judging, "tools", "DIR", set!(tools, folder))
        .means("A heuristic contest's tools, or none [default: tools]"),
    key(Judging, "checker", "HELPER", set!(checker, text))
        .means("[testlib|kattis] and a source file or a command"),
    key(Judging, "interactor", "HELPER", set!(interactor, text))
        .means("[testlib|kattis] and a source file or a command"),
    key(Stressing, "generator", "HELPER", set!(generator, text))
        .means("A source file or a command, given SEED SIZE"),
    key(Stressing, "brute", "HELPER", set!(brute, text))
        .means("The brute force: a source file or a command"),
];

fn text(value: &str) -> Result<String, String> {
    Ok(value.to_owned())
}

fn folder(value: &str) -> Result<String, String> {
    match value == "none" || value.contains("tools") || value.contains(['/', '\\']) {
        true => text(value),
        false => Err(format!("`{value}` is no path of a folder, such as ./{value}")),
    }
}

fn names(value: &str) -> Result<Vec<String>, String> {
    Ok(list(value))
}

/// The names in a list, which commas or spaces part. `none` is the empty one.
pub fn list(value: &str) -> Vec<String> {
    let names = value.split([',', ' ']).filter(|name| !name.is_empty() && value != "none");
    names.map(str::to_owned).collect()
}

fn judge(value: &str) -> Result<&'static Judge, String> {
    let unknown = || suggest::unknown("judge", value, JUDGES.iter().map(|one| one.key));
    Judge::named(value).ok_or_else(unknown)
}

/// The 89 of `1.89` or `1.89.0`.
fn minor_version(value: &str) -> Result<u32, String> {
    let numbers: Result<Vec<u32>, _> = value.split('.').map(str::parse).collect();
    match numbers.as_deref() {
        Ok(&[1, minor] | &[1, minor, _]) => Ok(minor),
        _ => Err(format!("`{value}` is no version of Rust, such as 1.89")),
    }
}

fn language(value: &str) -> Result<Language, String> {
    match &*value.to_lowercase() {
        "rust" => Ok(Language::Rust),
        "c" => Ok(Language::C),
        _ => Err(format!("`{value}` is neither c nor rust")),
    }
}

fn flags(value: &str) -> Result<Vec<String>, String> {
    let flags = words::split(value).map_err(|error| error.to_string())?;
    match flags.first() {
        Some(first) if !first.starts_with(['-', '@']) => {
            Err(format!("`{value}` is no flag, such as -O"))
        }
        _ => Ok(flags),
    }
}

fn switch(value: &str) -> Result<bool, String> {
    match &*value.to_lowercase() {
        "true" | "yes" | "on" => Ok(true),
        "false" | "no" | "off" => Ok(false),
        _ => Err(format!("`{value}` is neither true nor false")),
    }
}

fn is_low(value: &str) -> Result<bool, String> {
    match &*value.to_lowercase() {
        "low" | "min" => Ok(true),
        "high" | "max" => Ok(false),
        _ => Err(format!("`{value}` is neither high nor low")),
    }
}

/// The name of a file in a case's own folder, or `None` for the standard stream.
fn file_name(value: &str) -> Result<Option<String>, String> {
    let is_plain = |letter: char| letter.is_alphanumeric() || "._-".contains(letter);
    match value {
        "none" | "stdin" | "stdout" | "standard input" | "standard output" => Ok(None),
        _ if value.chars().all(is_plain) && !value.ends_with('.') => Ok(Some(value.to_owned())),
        _ => Err(format!("`{value}` is no plain file name, such as input.txt")),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_manual_has_every_key() {
        let docs = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs");
        let read = |page| std::fs::read_to_string(docs.join(page)).unwrap();
        let manual = read("commands.md") + &read("submissions.md");
        for key in super::KEYS {
            assert!(manual.contains(&format!("`{}`", key.name)), "{}", key.name);
        }
    }
}
