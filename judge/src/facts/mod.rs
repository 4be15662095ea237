//! A problem's facts: the `//! key: value` lines at the top of its file, and the flags that
//! override them.

mod judges;

use std::path::Path;
use std::time::Duration;

pub use judges::{JUDGES, Judge, OTHER, Source, SourceLimit, host_and_path, newest_edition};

use crate::bundle::Edition;
use crate::error::{Context, Result, Shown};
use crate::runner::{self, Compare, Limits};
use crate::suggest;
use crate::units::{GIB, MIB, parse_size, parse_time};

/// Each key, what its value is called, and what it means.
pub const KEYS: [(&str, &str, &str); 15] = [
    ("title", "TEXT", "The problem's title"),
    ("url", "URL", "The problem's page, which tells the judge"),
    ("judge", "NAME", "The judge: atcoder, codeforces, kattis, ... or none"),
    ("edition", "YEAR", "The Rust edition, instead of the judge's"),
    ("rustc-flags", "FLAGS", "The compiler's flags, instead of the judge's"),
    ("source-limit", "SIZE", "The largest bundle allowed, instead of the judge's limit"),
    ("time-limit", "TIME", "CPU time for a case: 2s, 500ms [default: 5s]"),
    ("memory-limit", "SIZE", "Memory for a case: 256MB [default: 1GB]"),
    ("stack-size", "SIZE", "The stack, instead of the judge's [default: 256MB]"),
    ("output-limit", "SIZE", "Output for a case [default: 64MB + twice the answer]"),
    ("compare", "HOW", "tokens, exact, lines, ignore-case or float 1e-6 [default: tokens]"),
    ("checker", "HELPER", "[testlib|kattis] and a .rs file or a command"),
    ("interactor", "HELPER", "[testlib|kattis] and a .rs file or a command"),
    ("generator", "HELPER", "For stress: a .rs file or a command, given SEED SIZE"),
    ("brute", "HELPER", "For stress: the brute force, a .rs file or a command"),
];

/// What is stated about a problem.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    pub title: Option<String>,
    pub url: Option<String>,
    judge: Option<&'static Judge>,
    pub edition: Option<Edition>,
    rustc_flags: Option<Vec<String>>,
    pub source_limit: Option<u64>,
    pub time_limit: Option<Duration>,
    memory_limit: Option<u64>,
    stack_size: Option<u64>,
    pub output_limit: Option<u64>,
    pub compare: Option<Compare>,
    pub checker: Option<String>,
    pub interactor: Option<String>,
    pub generator: Option<String>,
    pub brute: Option<String>,
}

/// The key and value of a header line, if it has that shape. `Time limit` is `time-limit`.
pub fn header_line(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.trim().strip_prefix("//!")?.split_once(':')?;
    Some((key.trim().to_lowercase().replace([' ', '_'], "-"), value.trim()))
}

impl Facts {
    /// Reads the header of the file at `path`.
    pub fn read(path: &Path) -> Result<Facts> {
        Facts::parse(&String::from_utf8_lossy(&std::fs::read(path).at(path)?), path)
    }

    /// Reads the header of `text`: its `//!` lines before the first item.
    pub fn parse(text: &str, path: &Path) -> Result<Facts> {
        let items = ["use", "fn", "pub", "mod", "struct", "enum", "const", "static", "extern"];
        let lines = text.trim_start_matches('\u{feff}').lines();
        let header =
            lines.take_while(|line| !items.contains(&line.split(' ').next().unwrap_or("")));
        let (mut facts, mut seen) = (Facts::default(), Vec::new());
        for (number, line) in (1..).zip(header) {
            let Some((key, value)) = header_line(line) else { continue };
            let read = if seen.contains(&key) {
                Err(format!("`{key}` is given twice"))
            } else if KEYS.iter().any(|(known, ..)| *known == key) {
                seen.push(key.clone());
                facts.set(&key, value).map_err(|cause| format!("{key}: {cause}"))
            } else {
                meant_key(&key, value).map_or(Ok(()), |meant| {
                    Err(format!("unknown header key `{key}`; did you mean `{meant}`?"))
                })
            };
            read.context(format_args!("{}:{number}", Shown(path)))?;
        }
        Ok(facts)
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
            "edition" => {
                let unknown = |_| format!("`{value}` is none of 2015, 2018, 2021 and 2024");
                self.edition = Some(value.parse().map_err(unknown)?);
            }
            "rustc-flags" => {
                self.rustc_flags = Some(runner::split(value).map_err(|error| error.0)?)
            }
            "source-limit" => self.source_limit = Some(parse_size(value)?),
            "time-limit" => self.time_limit = Some(parse_time(value)?),
            "memory-limit" => self.memory_limit = Some(parse_size(value)?),
            "stack-size" => self.stack_size = Some(parse_size(value)?),
            "output-limit" => self.output_limit = Some(parse_size(value)?),
            "compare" => self.compare = Some(value.parse()?),
            "checker" => self.checker = text,
            "interactor" => self.interactor = text,
            "generator" => self.generator = text,
            "brute" => self.brute = text,
            _ => return Err(suggest::unknown("key", key, KEYS.map(|(key, ..)| key))),
        }
        Ok(())
    }

    /// The judge that is named, or else the one that the URL leads to.
    pub fn judge(&self) -> &'static Judge {
        self.judge.or_else(|| Judge::of_url(self.url.as_ref()?)).unwrap_or(&OTHER)
    }

    /// What the user should know before spending time on this judge.
    pub fn warning(&self) -> Option<String> {
        (!self.judge().has_rust).then(|| format!("{} itself accepts no Rust", self.judge().name))
    }

    pub fn rustc_flags(&self) -> Vec<String> {
        let judges = || self.judge().flags.split(' ').map(String::from).collect();
        self.rustc_flags.clone().unwrap_or_else(judges)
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

/// The key that an unknown one is a slip for. Any other `word: text` in a header is prose.
fn meant_key(key: &str, value: &str) -> Option<&'static str> {
    let keys = KEYS.map(|(known, ..)| known);
    let slips = |known: &str| suggest::distance(key, known);
    let close = keys.into_iter().filter(|known| slips(known) <= known.len().div_ceil(6));
    let one_word = !value.contains(' ');
    close.min_by_key(|known| slips(known)).or(match key {
        "time" | "timeout" | "tl" if parse_time(value).is_ok() => Some("time-limit"),
        "memory" | "mem" | "ml" if parse_size(value).is_ok() => Some("memory-limit"),
        "stack" | "stack-limit" if parse_size(value).is_ok() => Some("stack-size"),
        "comparison" | "tolerance" | "eps" if value.parse::<Compare>().is_ok() => Some("compare"),
        "check" | "validator" if one_word => Some("checker"),
        "interactive" | "interact" if one_word => Some("interactor"),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Facts, String> {
        Facts::parse(text, Path::new("a.rs")).map_err(|error| error.0)
    }

    #[test]
    fn reads_keys_among_prose() {
        let text = "\u{feff}//! Idea: sort.\r\n//! time: O(n log n)\r\n/* a */\r\n//! Time limit: 500 ms\r\n\
                    //!url:https://cses.fi/1\r\n//! checker:\r\nfn main() {}\r\n//! judge: poj";
        let facts = parse(text).unwrap();
        assert_eq!(facts.limits().time, Duration::from_millis(500));
        assert_eq!((facts.judge().name, facts.checker), ("CSES", None));
    }

    #[test]
    fn a_slip_names_its_line_and_the_key_meant() {
        for (line, meant) in [
            ("time-limt: 1s", "time-limit"),
            ("timelimit: 1s", "time-limit"),
            ("memory: 64MB", "memory-limit"),
            ("chekcer: a.rs", "checker"),
            ("ulr: x", "url"),
            ("judge: codefroces", "codeforces"),
        ] {
            let error = parse(&format!("\n//! {line}")).unwrap_err();
            assert!(
                error.starts_with("a.rs:2: ") && error.ends_with(&format!("`{meant}`?")),
                "{error}"
            );
        }
        assert!(parse("//! url: a\n//! url: b").unwrap_err().contains("twice"));
    }
}
