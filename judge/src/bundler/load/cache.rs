//! Caches a library as it was loaded, since a contest edits the problem and rarely the library.

use std::env;

use super::Source;
use super::index::Index;
use crate::base::cache::{hash, this_build};
use crate::bundler::cargo::Project;
use crate::bundler::context::Context;
use crate::bundler::text::Text;

impl Context<'_> {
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
    pub fn cached(&self, project: &Project) -> Option<(Source, Index)> {
        let entry = project.cache().get(&self.key())?;
        let [build, words, text, index, hoisted @ ..] = &entry.fields[..] else { return None };
        let text = Text::from_saved(text).filter(|_| *build == this_build())?;
        self.inputs.borrow_mut().extend(&entry.inputs);
        let words = words.split(' ').map(str::to_owned).collect();
        let hoisted = hoisted.to_vec();
        let source = Source { text, words, hoisted, parses: true, ..Source::default() };
        Some((source, Index(index.clone())))
    }

    /// Caches `source`, which has been parsed without fault.
    pub fn cache(&self, project: &Project, source: &Source, index: Index) {
        let words: Vec<_> = source.words.iter().map(String::as_str).collect();
        let own = [this_build().to_owned(), words.join(" "), source.text.saved(), index.0];
        let fields: Vec<_> = own.iter().chain(&source.hoisted).map(String::as_str).collect();
        project.cache().put(&self.key(), &self.inputs.borrow(), &fields);
    }
}
