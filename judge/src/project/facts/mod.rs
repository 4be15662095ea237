//! A problem's facts: what the project's settings, its header and the flags state, and what is
//! known of its judge.

mod crates;
mod header;
mod judges;
mod keys;

use std::path::Path;
use std::time::Duration;

pub use header::{header_line, lines};
pub use judges::{JUDGES, Judge, OTHER, Source, SourceLimit, host_and_path, newest_edition};
pub use keys::{Group, KEYS, Key, list};

use crate::base::edition::Edition;
use crate::base::error::{Context, Result};
use crate::base::suggest;
use crate::base::terms::{Compare, Limits};
use crate::base::units::{GIB, MIB};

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
    pub contest: Option<String>,
    pub url: Option<String>,
    judge: Option<&'static Judge>,
    /// The judge of a problem that names none, and whose URL leads to none.
    default_judge: Option<&'static Judge>,
    pub language: Option<Language>,
    rust_version: Option<u32>,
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
    pub tools: Option<String>,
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
        let unknown = || suggest::unknown("key", key, KEYS.iter().map(|key| key.name));
        let key = Key::named(key).ok_or_else(unknown)?;
        if value.is_empty() { Ok(()) } else { (key.set)(self, value) }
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

    /// The 89 of rustc 1.89, where the judge's version is stated or known.
    pub fn rust_version(&self) -> Option<u32> {
        self.rust_version.or(self.judge().rustc)
    }

    /// The edition in which the judge compiles a package of edition `own`.
    pub fn edition_for(&self, own: Edition) -> Edition {
        let offered = self.judge().editions;
        let nearest = offered.last().filter(|_| !offered.contains(&own)).unwrap_or(&own);
        let known = self.rust_version().map_or(*nearest, newest_edition);
        self.edition.unwrap_or(known.min(*nearest))
    }

    /// How an output is compared with its answer. A tolerance leaves the judge's view of case.
    pub fn comparison(&self) -> Compare {
        let ignore_case = self.judge().ignores_case;
        match self.compare {
            None => Compare::Tokens { ignore_case, tolerance: None },
            Some(Compare::Tokens { ignore_case: false, tolerance: tolerance @ Some(_) }) => {
                Compare::Tokens { ignore_case, tolerance }
            }
            Some(stated) => stated,
        }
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
            idle: time + Limits::IDLE_SLACK,
            memory,
            stack: if stack == u64::MAX { 2 * memory } else { stack },
            output: self.output_limit.unwrap_or(64 * MIB),
            measured: true,
        }
    }
}
