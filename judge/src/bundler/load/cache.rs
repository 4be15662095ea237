//! Caches a library as it was loaded, since a contest edits the problem and rarely the library.

use std::collections::HashSet;
use std::env;
use std::ops::Range;

use super::LoadedCrate;
use super::index::Index;
use crate::base::cache::{hash, this_build};
use crate::bundler::context::CrateContext;
use crate::bundler::text::Text;

/// A library as it was loaded.
pub struct CachedLibrary {
    /// Everything in its text that may be an identifier, between spaces.
    words: String,
    hoisted: String,
    index: Index,
    /// Its text, in saved parts.
    parts: Vec<String>,
}

impl CrateContext<'_> {
    fn key(&self) -> String {
        let settings = (
            &self.package.features,
            self.edition,
            self.bundle_edition,
            self.submission,
            self.tunable,
        );
        format!("library-{}", hash((&self.root, settings, env::current_exe().ok())))
    }

    /// The library as [`Self::cache`] left it, if none of its inputs has changed.
    pub fn cached(&self) -> Option<CachedLibrary> {
        let entry = self.project.cache().get(&self.key())?;
        let mut fields = entry.fields.into_iter();
        fields.next().filter(|build| *build == this_build())?;
        let words = fields.next()?;
        let hoisted = fields.next()?;
        let index = Index(fields.next()?);
        self.inputs.replace(entry.inputs);
        Some(CachedLibrary { words, hoisted, index, parts: fields.collect() })
    }

    /// Caches `source`, which has been parsed without fault.
    pub fn cache(&self, source: &LoadedCrate, (index, parts): (Index, Vec<Range<usize>>)) {
        let words: Vec<_> = source.words.iter().map(String::as_str).collect();
        let words = format!(" {} ", words.join(" "));
        let own = [this_build().to_owned(), words, source.hoisted.join("\0"), index.0];
        let parts = parts.into_iter().map(|part| source.text.slice(part).saved());
        let fields: Vec<_> = own.into_iter().chain(parts).collect();
        let fields: Vec<_> = fields.iter().map(String::as_str).collect();
        self.project.cache().put(&self.key(), &self.inputs.borrow(), &fields);
    }
}

impl CachedLibrary {
    pub fn has_word(&self, word: &str) -> bool {
        self.words.contains(&format!(" {word} "))
    }

    /// The parts that a solution with the words `asked` could need, or else all. Of its own words
    /// it tells only of those `wanted`.
    pub fn read(self, asked: Option<&HashSet<String>>, wanted: &[&String]) -> Option<LoadedCrate> {
        let words = wanted.iter().filter(|word| self.has_word(word)).map(|&word| word.clone());
        let words = words.collect();
        let partial = asked.map(|words| self.index.select(words));
        let all = || (0..self.parts.len()).collect();
        let mut text = Text::default();
        let mut next = 0;
        for number in partial.as_ref().map_or_else(all, |partial| partial.parts.clone()) {
            let mut part = Text::from_saved(self.parts.get(number)?)?;
            let start = part.len() - part.trim_start_matches([' ', '\t']).len();
            // It may have followed another item on its line, and may follow a comment here.
            if number != next && !part[start..].starts_with('\n') {
                text.push_str("\n");
                part = part.slice(start..part.len());
            }
            text.append(part);
            next = number + 1;
        }
        let hoisted = self.hoisted.split_terminator('\0').map(str::to_owned).collect();
        Some(LoadedCrate { text, words, hoisted, partial, parses: true, ..LoadedCrate::default() })
    }
}
