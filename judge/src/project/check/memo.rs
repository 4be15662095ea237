//! Remembering the last program of a recipe, so that with nothing changed nothing is even bundled.

use std::path::Path;

use super::build::{Attempt, Built, Order};
use super::{Log, Subject};
use crate::base::cache::{Cache, Inputs, hash, stamp_of_file, this_build};
use crate::base::error::Result;
use crate::bundler::{Bundle, Project};
use crate::project::recipe::Recipe;

/// The place in the cache for one program.
pub struct Memo<'a> {
    project: &'a Project,
    recipe: Recipe,
    cache: Cache,
    key: String,
    /// All that decides the program but is no file or variable.
    terms: String,
}

impl<'a> Memo<'a> {
    pub fn of(subject: &Subject<'a>, order: &Order, recipe: &Recipe) -> Result<Self> {
        let project = subject.problem()?.0;
        let compiler = subject.options.compiler()?.identity();
        let choices = format!("{:?} {:?}", recipe.plan(), recipe.facts());
        Ok(Memo {
            project,
            recipe: recipe.clone(),
            cache: project.cache(),
            key: format!("program-{}", hash((order.name, recipe.file()))),
            terms: hash((this_build(), compiler, order.flags, choices)),
        })
    }

    /// The attempt that was kept, if all is as it was then. Its warnings are told again.
    pub fn recall(&self, log: &Log) -> Option<Attempt> {
        let entry = self.cache.read(&self.key)?;
        let [terms, text, executable, stamp, warnings @ ..] = &entry.fields[..] else {
            return None;
        };
        let is_whole = || *stamp == format!("{:?}", stamp_of_file(executable.as_ref()));
        if *terms != self.terms || !entry.inputs.are_current() || !is_whole() {
            return None;
        }
        log.depends_on(entry.inputs.files().cloned());
        warnings.iter().for_each(|warning| log.warn(warning.clone()));
        let project = self.project.clone();
        let recipe = self.recipe.clone();
        let judged = text.clone();
        let remake =
            move || recipe.make(&project).bundle.ok().filter(|bundle| bundle.text == judged);
        Some(Attempt {
            recipe: self.recipe.clone(),
            text: Some(text.clone()),
            result: Ok(Built::new(executable.into(), remake)),
            is_refused: false,
            inputs: entry.inputs,
        })
    }

    /// Keeps a program that depends on nothing but its `inputs`. Cargo alone knows when the crates
    /// that are left to the judge have changed.
    pub fn keep(&self, bundle: &Bundle, inputs: &Inputs, executable: &Path, warnings: &[String]) {
        if bundle.volatile || !bundle.externs.is_empty() {
            return;
        }
        let stamp = format!("{:?}", stamp_of_file(executable));
        let executable = executable.to_string_lossy();
        let mut fields = vec![&*self.terms, &bundle.text, &executable, &stamp];
        fields.extend(warnings.iter().map(String::as_str));
        self.cache.put(&self.key, inputs, &fields);
    }
}
