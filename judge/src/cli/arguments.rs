//! Reading a command's arguments by its table of flags, and printing that table as help.

use std::str::FromStr;

use crate::base::error::{Result, fail};
use crate::base::suggest;
use crate::project::check::Status;
use crate::project::facts::{Group, KEYS, Key};

/// A flag's name, what its value is called (empty for a switch), and what it does.
pub type Flag = (&'static str, &'static str, &'static str);

/// One of the tool's commands.
pub struct Command {
    pub name: &'static str,
    /// Such as `NAME [URL]`: brackets mark what is optional, and dots what may repeat.
    pub operands: &'static str,
    pub summary: &'static str,
    pub details: &'static str,
    pub flags: &'static [Flag],
    /// The header keys that it takes as flags.
    pub keys: &'static [Group],
    pub examples: &'static [&'static str],
    pub run: fn(&Arguments) -> Result<Status>,
}

/// What follows a command's name.
#[derive(Default)]
pub struct Arguments {
    pub operands: Vec<String>,
    /// In the order given. A switch has an empty value.
    pub flags: Vec<(&'static str, String)>,
}

impl Arguments {
    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    /// The last value given for a flag.
    pub fn value(&self, name: &str) -> Option<&str> {
        self.values(name).last()
    }

    pub fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        self.flags.iter().filter(move |(flag, _)| *flag == name).map(|(_, value)| value.as_str())
    }

    /// The value of a flag that takes a whole number of at least `least`.
    pub fn number<T: FromStr + PartialOrd + From<u8>>(
        &self,
        name: &str,
        least: u8,
    ) -> Result<Option<T>> {
        let Some(text) = self.value(name) else { return Ok(None) };
        match text.parse() {
            Ok(number) if number >= T::from(least) => Ok(Some(number)),
            _ => fail!("--{name} takes a whole number from {least} up, not `{text}`"),
        }
    }
}

impl Command {
    fn key_flags(&self) -> Vec<Flag> {
        let is_own = |name| self.flags.iter().any(|flag| flag.0 == name);
        let taken = KEYS.iter().filter(|key| self.keys.contains(&key.group) && !is_own(key.name));
        taken.map(|key| (key.name, key.value, key.meaning)).collect()
    }

    /// Its own flags, and the header keys that it takes.
    pub fn all_flags(&self) -> Vec<Flag> {
        [self.flags, &self.key_flags()].concat()
    }

    pub fn parse(&self, words: &[String]) -> Result<Arguments> {
        let known = self.all_flags();
        let (mut arguments, mut words) = (Arguments::default(), words.iter());
        while let Some(word) = words.next() {
            if word == "--" {
                arguments.operands.extend(words.by_ref().cloned());
            } else if word.starts_with('-') {
                arguments.flags.push(flag(word, &known, &mut words)?);
            } else {
                arguments.operands.push(word.clone());
            }
        }
        let slots: Vec<_> = self.operands.split_whitespace().collect();
        let usage = format!("usage: cargo judge {} {}", self.name, self.operands);
        match (slots.get(arguments.operands.len()), arguments.operands.get(slots.len())) {
            (Some(slot), _) if !slot.starts_with('[') => {
                fail!("{} is missing; {usage}", slot.trim_end_matches('.'))
            }
            (_, Some(extra)) if !self.operands.contains("...") => {
                fail!("`{extra}` is one too many; {usage}")
            }
            _ => Ok(arguments),
        }
    }

    pub fn help(&self) -> String {
        let Command { name, operands, summary, details, .. } = self;
        let usage = format!("cargo judge {name} {operands}");
        let mut text =
            format!("{summary}.\n\nUsage: {} [FLAG...]\n\n{details}\n", usage.trim_end());
        let tables = [
            ("Flags", self.flags),
            ("Header keys, as flags that override them", &self.key_flags()),
        ];
        for (title, flags) in tables.iter().filter(|(_, flags)| !flags.is_empty()) {
            text += &format!("\n{title}:\n");
            for (name, value, meaning) in *flags {
                text += &format!("  {:22} {meaning}\n", format!("--{name} {value}"));
            }
        }
        text += "\nExamples:\n";
        text.extend(self.examples.iter().map(|example| format!("  cargo judge {example}\n")));
        text
    }
}

fn flag<'a>(
    word: &'a str,
    known: &[Flag],
    rest: &mut impl Iterator<Item = &'a String>,
) -> Result<(&'static str, String)> {
    let (word, attached) = word.split_once('=').map_or((word, None), |(a, b)| (a, Some(b)));
    let Some(&(name, placeholder, _)) =
        known.iter().find(|flag| word.strip_prefix("--") == Some(flag.0))
    else {
        let names: Vec<_> = known.iter().map(|(name, ..)| format!("--{name}")).collect();
        fail!("{}", suggest::unknown("flag", word, names.iter().map(String::as_str)));
    };
    match attached {
        // `--minify=false` overrides a header.
        Some(_) if placeholder.is_empty() && Key::named(name).is_none() => {
            fail!("{word} takes no value")
        }
        None if placeholder.is_empty() => Ok((name, String::new())),
        _ => match attached.or_else(|| rest.next().map(String::as_str)) {
            Some(value) if !value.is_empty() => Ok((name, value.to_owned())),
            _ => fail!("{word} needs a value: {word} {placeholder}"),
        },
    }
}
