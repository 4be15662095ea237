//! Reading the `//! key: value` lines at the top of a problem, and noticing near misses.

use std::path::Path;

use super::Facts;
use super::keys::{KEYS, Key};
use crate::base::error::{Context, Result, Shown};
use crate::base::suggest;
use crate::base::terms::Compare;
use crate::base::units::{parse_size, parse_time};

/// The words that start the first item, and so end the header.
const ITEMS: [&str; 9] = ["use", "fn", "pub", "mod", "struct", "enum", "const", "static", "extern"];

/// Words that are one slip from `contest`, which any value fits.
const PROSE: [&str; 2] = ["content", "context"];

/// The lines of a source, however they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'))
}

/// The key and value of a header line, if it has that shape. `Time limit` is `time-limit`.
pub fn header_line(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.trim().strip_prefix("//!")?.split_once(':')?;
    Some((key.trim().to_lowercase().replace([' ', '\u{a0}', '_'], "-"), value.trim()))
}

impl Facts {
    /// Lays the header of `text`, the contents of `path`, over these facts. `fits` tells
    /// whether the project has what a value names.
    pub fn read_header(
        &mut self,
        text: &str,
        path: &Path,
        fits: impl Fn(&str, &str) -> Result<(), String>,
    ) -> Result<()> {
        let mut stated = Vec::new();
        let mut near_misses = Vec::new();
        let mut in_header = true;
        for (number, line) in (1..).zip(lines(text)) {
            let place = || format!("{}:{number}", Shown(path));
            in_header &= !ITEMS.contains(&line.split(' ').next().unwrap_or_default());
            if let Some((name, value)) = header_line(line).filter(|_| in_header) {
                if let Some(key) = Key::named(&name) {
                    let read = match stated.contains(&key.name) {
                        true => Err(format!("`{name}` is given twice")),
                        false => fits(&name, value)
                            .and_then(|()| self.set(&name, value))
                            .map_err(|cause| format!("{name}: {cause}")),
                    };
                    match read {
                        Ok(()) => stated.push(key.name),
                        Err(cause) if key.is_everyday => {
                            self.warnings.push(format!("{}: read as prose; {cause}", place()));
                        }
                        Err(cause) => return Err(cause).context(place()),
                    }
                    continue;
                }
                if let Some(meant) = meant_key(&name, value, &fits) {
                    let cause = format!("unknown header key `{name}`; did you mean `{meant}`?");
                    return Err(cause).context(place());
                }
            }
            let meant = near_miss(line).filter(|(key, value)| fits(key, value).is_ok());
            near_misses.extend(meant.map(|(key, value)| (place(), key, value)));
        }
        for (place, key, value) in near_misses {
            if !stated.contains(&key) {
                let line = format!("//! {key}: {value}");
                self.warnings.push(format!("{place}: read as prose; at the top, write `{line}`"));
            }
        }
        Ok(())
    }
}

/// The key that an unknown one is a slip for. Any other `word: text` in a header is prose.
fn meant_key(
    name: &str,
    value: &str,
    fits: impl Fn(&str, &str) -> Result<(), String>,
) -> Option<&'static str> {
    let slips = |key: &Key| suggest::distance(name, key.name);
    let suits = |key: &Key| {
        !matches!(value, "" | "none")
            && fits(key.name, value).is_ok()
            && Facts::default().set(key.name, value).is_ok()
    };
    let close = KEYS.iter().filter(|key| match key.is_everyday {
        true => slips(key) <= key.name.len().div_ceil(7) && suits(key) && !PROSE.contains(&name),
        false => slips(key) <= key.name.len().div_ceil(6),
    });
    let one_word = !value.contains(' ');
    close.min_by_key(|key| slips(key)).map(|key| key.name).or(match name {
        "time" | "timeout" | "tl" if parse_time(value).is_ok() => Some("time-limit"),
        "memory" | "mem" | "ml" if parse_size(value).is_ok() => Some("memory-limit"),
        "stack" | "stack-limit" if parse_size(value).is_ok() => Some("stack-size"),
        "comparison" | "tolerance" | "eps" if value.parse::<Compare>().is_ok() => Some("compare"),
        "check" | "validator" if one_word => Some("checker"),
        "interactive" | "interact" if one_word => Some("interactor"),
        "lang" if Facts::default().set("language", value).is_ok() => Some("language"),
        _ => None,
    })
}

/// The key and value that a comment would state, if it were spelled as a header line.
fn near_miss(line: &str) -> Option<(&'static str, &str)> {
    let comment = line.trim().strip_prefix('/')?.strip_prefix(['/', '*'])?;
    let comment = comment.trim_start_matches(['/', '*', '!']).trim_end_matches("*/").trim();
    KEYS.iter().find_map(|&Key { name: key, .. }| {
        let rest = after_words(comment, key)?;
        let rest = after_words(rest, "per-test").unwrap_or(rest);
        let value = rest.trim_start_matches([' ', '\t', '\u{3000}', ':', '：', '=', '＝']);
        // AtCoder prints both limits on a line.
        let value = value.split(" / ").next()?.trim_end_matches(';');
        let is_clear = match key {
            "url" => value.starts_with("http"),
            "rustc-flags" | "c-flags" => value.starts_with('-'),
            "checker" | "interactor" | "generator" | "brute" => value.ends_with(".rs"),
            "input-file" | "output-file" => value.contains('.'),
            "title" | "contest" | "tools" | "score" | "language" => false,
            _ => !value.is_empty(),
        };
        (is_clear && Facts::default().set(key, value).is_ok()).then_some((key, value))
    })
}

/// What follows the words of `key` at the start of `text`, however they are joined or capitalised.
fn after_words<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let rest = key.split('-').try_fold(text, |text, word| {
        let (start, rest) =
            text.trim_start_matches([' ', '-', '_']).split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then_some(rest)
    })?;
    (!rest.starts_with(char::is_alphabetic)).then_some(rest)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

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
    fn lines_may_end_in_any_way() {
        for end in ["\n", "\r\n", "\r"] {
            let text = ["//! judge: poj", "//! time-limit: 1s", "fn main() {}", ""].join(end);
            let facts = parse(&text).unwrap();
            assert_eq!((facts.judge().key, facts.limits().time.as_secs()), ("poj", 1));
            let error = parse(&text.replace("limit", "limt")).unwrap_err();
            assert!(error.starts_with("a.rs:2: "), "{error}");
        }
    }

    #[test]
    fn a_slip_names_its_line_and_the_key_meant() {
        for (line, meant) in [
            ("time-limt: 1s", "time-limit"),
            ("timelimit: 1s", "time-limit"),
            ("memory: 64MB", "memory-limit"),
            ("chekcer: a.rs", "checker"),
            ("ulr: x", "url"),
            ("langauge: c", "language"),
            ("lang: C", "language"),
            ("input-flie: a.in", "input-file"),
            ("ouput file: a.out", "output-file"),
            ("scroe: low", "score"),
            ("minfy: true", "minify"),
            ("contset: cup", "contest"),
            ("rust-verison: 1.89", "rust-version"),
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

    #[test]
    fn a_fact_in_another_spelling_gets_the_line_to_write() {
        for (line, wanted) in [
            ("//! time-limit = 2s", "time-limit: 2s"),
            ("//! time-limit 2s", "time-limit: 2s"),
            ("//! time-limit：2s", "time-limit: 2s"),
            ("//! time limit per test: 2 seconds", "time-limit: 2 seconds"),
            ("//! memory limit per test256 megabytes", "memory-limit: 256 megabytes"),
            ("// Time Limit: 2 sec / Memory Limit: 1024 MB", "time-limit: 2 sec"),
            ("use a::b;\n/// time_limit: 2s", "time-limit: 2s"),
            ("/* judge: cses */", "judge: cses"),
            ("//! url https://cses.fi/1", "url: https://cses.fi/1"),
            ("//! compare = float 1e-6", "compare: float 1e-6"),
        ] {
            let facts = parse(line).unwrap();
            let [warning] = &facts.warnings[..] else { panic!("{line}: {:?}", facts.warnings) };
            assert!(warning.ends_with(&format!("`//! {wanted}`")), "{warning}");
        }
    }

    #[test]
    fn ordinary_comments_get_no_warning() {
        let text = "//! time-limit: 1s\n// time-limit: 2s\n// brute force\n// compare the two\n\
                    //! The time limit is tight.\n// minify\n// judges: cses\n// score: high";
        assert_eq!(parse(text).unwrap().warnings, [""; 0]);
    }

    #[test]
    fn a_note_that_starts_with_an_everyday_key_stays_prose() {
        let text = "//! Score: 300 points\n//! minify: the total cost\n//! input file: see below\n\
                    //! scope: all\n//! context: a tree\n//! feature: none\n//! language: English\n//! C flags: none";
        let facts = parse(text).unwrap();
        assert_eq!((facts.lower_is_better, facts.minify, facts.input_file), (None, false, None));
        assert_eq!((facts.language, facts.c_flags), (None, None));
        assert_eq!(facts.warnings.len(), 5);
    }
}
