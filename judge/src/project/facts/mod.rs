//! A problem's facts: what the project's settings, its header and the flags state, and what is
//! known of its judge.

mod crates;
mod header;
mod judges;
mod keys;

use std::path::Path;
use std::time::Duration;

pub use header::header_line;
pub use judges::{JUDGES, Judge, OTHER, Source, SourceLimit, host_and_path, newest_edition};
pub use keys::{BUNDLING, KEYS, LISTS, RUNNING};

use crate::base::edition::Edition;
use crate::base::error::{Context, Result};
use crate::base::suggest;
use crate::base::terms::{Compare, Limits};
use crate::base::units::{GIB, MIB, parse_size, parse_time};
use crate::base::words;

/// Keys and their values, as the command line gave them.
pub type Flags = Vec<(String, String)>;

/// The language of a file to paste.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Rust,
    C,
}

/// What is stated about a problem.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    pub title: Option<String>,
    pub url: Option<String>,
    judge: Option<&'static Judge>,
    /// The judge of a problem that names none, and whose URL leads to none.
    default_judge: Option<&'static Judge>,
    pub language: Option<Language>,
    pub edition: Option<Edition>,
    rustc_flags: Option<Vec<String>>,
    c_flags: Option<Vec<String>>,
    pub source_limit: Option<u64>,
    pub minify: bool,
    pub no_prune: bool,
    pub externs: Vec<String>,
    pub judge_crates: bool,
    pub features: Vec<String>,
    pub no_default_features: bool,
    pub time_limit: Option<Duration>,
    memory_limit: Option<u64>,
    stack_size: Option<u64>,
    pub output_limit: Option<u64>,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    pub compare: Option<Compare>,
    pub lower_is_better: Option<bool>,
    pub checker: Option<String>,
    pub interactor: Option<String>,
    pub generator: Option<String>,
    pub brute: Option<String>,
    /// About lines that look like facts and were not taken for them.
    pub warnings: Vec<String>,
}

impl Facts {
    /// Reads the header of the file at `path`.
    pub fn read(path: &Path) -> Result<Facts> {
        Facts::parse(&String::from_utf8_lossy(&std::fs::read(path).at(path)?), path)
    }

    /// Reads the header of `text`: its `//!` lines before the first item.
    pub fn parse(text: &str, path: &Path) -> Result<Facts> {
        let mut facts = Facts::default();
        facts.read_header(text, path, |_, _| Ok(()))?;
        Ok(facts)
    }

    /// What `flags` alone state.
    pub fn of_flags(flags: &Flags) -> Result<Facts> {
        let mut facts = Facts::default();
        facts.read_flags(flags).map(|()| facts)
    }

    /// Lays `flags` over these facts.
    pub fn read_flags(&mut self, flags: &Flags) -> Result<()> {
        flags
            .iter()
            .try_for_each(|(key, value)| self.set(key, value).context(format_args!("--{key}")))
    }

    /// States one fact. An empty value, as a template leaves it, states nothing.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let text = Some(value.to_owned());
        match key {
            _ if value.is_empty() => {}
            "title" => self.title = text,
            "url" => self.url = text,
            "judge" => {
                let unknown = || suggest::unknown("judge", value, JUDGES.iter().map(|one| one.key));
                self.judge = Some(Judge::named(value).ok_or_else(unknown)?);
            }
            "language" => {
                self.language = Some(match &*value.to_lowercase() {
                    "rust" => Language::Rust,
                    "c" => Language::C,
                    _ => return Err(format!("`{value}` is neither c nor rust")),
                })
            }
            "edition" => {
                let unknown = |_| format!("`{value}` is none of 2015, 2018, 2021 and 2024");
                self.edition = Some(value.parse().map_err(unknown)?);
            }
            "rustc-flags" => self.rustc_flags = Some(words::split(value).map_err(|error| error.0)?),
            "c-flags" if value.starts_with('-') => {
                self.c_flags = Some(words::split(value).map_err(|error| error.0)?)
            }
            "c-flags" => return Err(format!("`{value}` is no flag, such as -O2")),
            "source-limit" => self.source_limit = Some(parse_size(value)?),
            "minify" => self.minify = switch(value)?,
            "no-prune" => self.no_prune = switch(value)?,
            "extern" => self.externs = list(value),
            "judge-crates" => self.judge_crates = switch(value)?,
            "features" => self.features = list(value),
            "no-default-features" => self.no_default_features = switch(value)?,
            "time-limit" => self.time_limit = Some(parse_time(value)?),
            "memory-limit" => self.memory_limit = Some(parse_size(value)?),
            "stack-size" => self.stack_size = Some(parse_size(value)?),
            "output-limit" => self.output_limit = Some(parse_size(value)?),
            "input-file" => self.input_file = file_name(value)?,
            "output-file" => self.output_file = file_name(value)?,
            "compare" => self.compare = Some(value.parse()?),
            "score" if matches!(value, "high" | "low") => {
                self.lower_is_better = Some(value == "low")
            }
            "score" => return Err(format!("`{value}` is neither high nor low")),
            "checker" => self.checker = text,
            "interactor" => self.interactor = text,
            "generator" => self.generator = text,
            "brute" => self.brute = text,
            _ => return Err(suggest::unknown("key", key, keys::names())),
        }
        Ok(())
    }

    /// The judge that is named, or else the one that the URL leads to.
    pub fn judge(&self) -> &'static Judge {
        let of_url = || Judge::of_url(self.url.as_ref()?);
        self.judge.or_else(of_url).or(self.default_judge).unwrap_or(&OTHER)
    }

    /// Lets a URL that is stated later override the judge that is stated now.
    pub fn make_judge_a_default(&mut self) {
        self.default_judge = self.judge.take();
    }

    /// What the user should know before spending time on this judge.
    pub fn warning(&self) -> Option<String> {
        let Judge { name, has_rust, .. } = self.judge();
        (!has_rust).then(|| format!("{name} itself accepts no Rust; `cargo judge test` makes C"))
    }

    pub fn rustc_flags(&self) -> Vec<String> {
        let judges = || self.judge().flags.split(' ').map(String::from).collect();
        self.rustc_flags.clone().unwrap_or_else(judges)
    }

    pub fn c_flags(&self) -> Vec<String> {
        let judges = || self.judge().c_flags.split(' ').map(String::from).collect();
        self.c_flags.clone().unwrap_or_else(judges)
    }

    pub fn time_to_compile(&self) -> Duration {
        Duration::from_secs(self.judge().seconds_to_compile.unwrap_or(60))
    }

    /// Enough for any sound helper, and an end to one that hangs.
    pub fn helper_limits(&self) -> Limits {
        let Limits { time, idle, .. } = self.limits();
        let more = Duration::from_secs(10);
        Limits { time: 2 * time + more, idle: idle + more, ..Limits::GENEROUS }
    }

    pub fn limits(&self) -> Limits {
        let time = self.time_limit.unwrap_or(Duration::from_secs(5));
        let memory = self.memory_limit.unwrap_or(GIB);
        let stack = self.stack_size.or(self.judge().stack).unwrap_or(256 * MIB);
        Limits {
            time,
            idle: time + Duration::from_secs(2),
            memory,
            stack: if stack == u64::MAX { 2 * memory } else { stack },
            output: self.output_limit.unwrap_or(64 * MIB),
            measured: true,
        }
    }
}

/// The names in a list, which commas or spaces part. `none` is the empty one.
pub fn list(value: &str) -> Vec<String> {
    let names = value.split([',', ' ']).filter(|name| !name.is_empty() && value != "none");
    names.map(str::to_owned).collect()
}

fn switch(value: &str) -> Result<bool, String> {
    match value {
        "true" | "yes" | "on" => Ok(true),
        "false" | "no" | "off" => Ok(false),
        _ => Err(format!("`{value}` is neither true nor false")),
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
