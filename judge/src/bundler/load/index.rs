//! Which of a library's items a solution could need, going by words alone.
//!
//! A library is large and a solution uses little of it. As a linker takes only the members of an
//! archive whose symbols are asked for, the later steps read only the items whose names are
//! mentioned: by the solution, or by another item that is read. So a save costs about the same
//! however the library grows. `prune` cuts the text into parts and makes the index, and sees to it
//! that leaving the rest unread changes no bundle.

use std::cell::Cell;
use std::collections::{BTreeSet, HashMap, HashSet};

use crate::bundler::tokens;

/// A word that counts as mentioned from the start.
pub const ALWAYS: &str = "*";
/// A solution may have its `main` from a glob, and `write!` calls a method.
const UNSPOKEN: [&str; 3] = [ALWAYS, "main", ".write_fmt"];

/// A word that is in any text that has `name`.
pub fn key(name: &str) -> Option<&str> {
    if name.is_ascii() {
        Some(name).filter(|name| !name.is_empty())
    } else {
        tokens::each_word(name).next()
    }
}

/// The word for a method or associated item called `name`, which no other item answers to.
pub fn member_key(name: &str) -> Option<String> {
    key(name).map(|key| format!(".{key}"))
}

/// Once both `keys` are mentioned, the `part` is read and the `words` are mentioned too.
pub struct Trigger {
    pub keys: [String; 2],
    pub part: Option<usize>,
    pub words: Vec<String>,
}

/// A line for each trigger, sorted: `KEY KEY PART WORDS…`.
pub struct Index(pub String);

/// The parts of a library that one solution could need.
pub struct PartsToRead {
    pub parts: BTreeSet<usize>,
    index: Index,
    mentioned: HashSet<String>,
    /// Whether a key was looked up that nothing mentions.
    missed: Cell<bool>,
}

impl Index {
    pub fn new(triggers: &[Trigger]) -> Index {
        let keys: HashSet<_> = triggers.iter().flat_map(|trigger| &trigger.keys).collect();
        let line = |Trigger { keys: [first, second], part, words }: &Trigger| {
            let part = part.map(|part| part.to_string()).unwrap_or_default();
            let words: Vec<_> = words.iter().filter(|word| keys.contains(word)).cloned().collect();
            format!("{first} {second} {part} {}\n", words.join(" "))
        };
        Index(triggers.iter().map(line).collect::<BTreeSet<_>>().into_iter().collect())
    }

    /// What a solution with these `words` could need.
    pub fn select(self, words: &HashSet<String>) -> PartsToRead {
        let lines: Vec<_> = self.0.lines().collect();
        let mut parts = BTreeSet::new();
        let mut mentioned = HashSet::new();
        // The lines whose first key has been mentioned, by their second.
        let mut waiting = HashMap::<_, Vec<_>>::new();
        let members: Vec<_> = words.iter().filter_map(|word| member_key(word)).collect();
        let words = words.iter().chain(&members).map(String::as_str);
        let mut pending: Vec<_> = words.chain(UNSPOKEN).collect();
        while let Some(word) = pending.pop() {
            if !mentioned.insert(word) {
                continue;
            }
            let start = format!("{word} ");
            let own = &lines[lines.partition_point(|line| *line < &start)..];
            let own = own.iter().copied().take_while(|line| line.starts_with(&start));
            for line in own.chain(waiting.remove(word).unwrap_or_default()) {
                let mut fields = line.split(' ').skip(1);
                let second = fields.next().unwrap_or(ALWAYS);
                if mentioned.contains(second) {
                    parts.extend(fields.next().and_then(|part| part.parse::<usize>().ok()));
                    pending.extend(fields);
                } else {
                    waiting.entry(second).or_default().push(line);
                }
            }
        }
        let mentioned = mentioned.into_iter().map(str::to_owned).collect();
        PartsToRead { parts, index: self, mentioned, missed: Cell::new(false) }
    }
}

impl PartsToRead {
    /// Whether the items called `name` may have been left unread.
    pub fn skips(&self, name: &str) -> bool {
        key(name).is_some_and(|key| !self.mentioned.contains(key))
    }

    /// Notes that a format string captures `name`, which need be no word: `{:0WIDTH$}`.
    pub fn look_up(&self, name: &str) {
        if self.skips(name) && self.index.0.contains(&format!("\n{name} ")) {
            self.missed.set(true);
        }
    }

    /// Whether a name was looked up whose items may have been left unread.
    pub fn has_missed(&self) -> bool {
        self.missed.get()
    }
}
