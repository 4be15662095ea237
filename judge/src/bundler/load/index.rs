//! Which of a library's items a solution could need, going by words alone.
//!
//! A library is large and a solution uses little of it. As a linker takes only the members of an
//! archive whose symbols are asked for, the later steps read only the items whose names are
//! mentioned: by the solution, or by another item that is read. `prune` makes the index, and sees
//! to it that leaving the rest unread changes no bundle.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::bundler::tokens;

/// The key of the items that are read whatever is mentioned.
pub const ALWAYS: &str = "*";

/// A word that is in any text that has `name`.
pub fn key(name: &str) -> Option<&str> {
    tokens::each_word(name).next()
}

/// One item, or one leaf of a `use`.
pub struct Entry<'a> {
    /// Its text, from where the item before it ended. The leaves of a `use` share theirs.
    pub range: Range<usize>,
    /// It has to be read once any of these is mentioned.
    pub keys: Vec<&'a str>,
    /// What it mentions in turn.
    pub words: Vec<&'a str>,
}

/// A line for each entry, in the order of the text: `START END KEYS…:WORDS…`.
pub struct Index(pub String);

/// The part of a library that one solution could need.
pub struct Selection {
    /// The text that is not in it, in order.
    unread: Vec<Range<usize>>,
    /// The keys that nothing mentions.
    unmentioned: HashSet<String>,
    /// Whether one of those was looked up all the same.
    missed: Cell<bool>,
}

impl Index {
    pub fn new(entries: &[Entry]) -> Index {
        let keys: HashSet<_> = entries.iter().flat_map(|entry| &entry.keys).collect();
        let line = |Entry { range, keys: own, words }: &Entry| {
            let words: Vec<_> = words.iter().filter(|word| keys.contains(word)).copied().collect();
            format!("{} {} {}:{}\n", range.start, range.end, own.join(" "), words.join(" "))
        };
        Index(entries.iter().map(line).collect())
    }

    /// What a solution with these `words` could need.
    pub fn select(&self, words: &HashSet<String>) -> Option<Selection> {
        let mut ranges = Vec::new();
        let mut by_key = HashMap::<_, Vec<_>>::new();
        for line in self.0.lines() {
            let (head, words) = line.split_once(':')?;
            let mut fields = head.split(' ');
            let range = fields.next()?.parse().ok()?..fields.next()?.parse().ok()?;
            if ranges.last() != Some(&range) {
                ranges.push(range);
            }
            fields.for_each(|key| by_key.entry(key).or_default().push((ranges.len() - 1, words)));
        }

        let mut is_read = vec![false; ranges.len()];
        // A solution may have its `main` from a glob.
        let mut pending: Vec<_> =
            words.iter().map(String::as_str).chain([ALWAYS, "main"]).collect();
        while let Some(word) = pending.pop() {
            let Some(entries) = by_key.remove(word) else { continue };
            for (position, words) in entries {
                is_read[position] = true;
                pending.extend(words.split(' '));
            }
        }
        let unread = ranges.into_iter().zip(is_read).filter(|(_, is_read)| !is_read);
        Some(Selection {
            unread: unread.map(|(range, _)| range).collect(),
            unmentioned: by_key.into_keys().map(str::to_owned).collect(),
            missed: Cell::new(false),
        })
    }
}

impl Selection {
    /// `text` with spaces for all that is unread, so that the rest keeps its offsets.
    pub fn mask(&self, text: &str) -> String {
        let mut masked = String::with_capacity(text.len());
        for range in &self.unread {
            masked += &text[masked.len()..range.start];
            masked += &" ".repeat(range.len());
        }
        let rest = &text[masked.len()..];
        masked + rest
    }

    /// Where the last unread item before `offset` ends.
    pub fn end_before(&self, offset: usize) -> usize {
        let before = &self.unread[..self.unread.partition_point(|range| range.end <= offset)];
        before.last().map_or(0, |range| range.end)
    }

    /// Whether the items called `name` may have been left unread.
    pub fn skips(&self, name: &str) -> bool {
        key(name).is_some_and(|key| self.unmentioned.contains(key))
    }

    /// Notes that `name` is looked up. It need be no word of any text: `{:0WIDTH$}` has one.
    pub fn look_up(&self, name: &str) {
        self.missed.set(self.missed.get() || self.skips(name));
    }

    /// Whether a name was looked up whose items may have been left unread.
    pub fn has_missed(&self) -> bool {
        self.missed.get()
    }
}
