//! What is on trial, and all that is settled about it before the work begins.

use std::path::PathBuf;

use super::{Event, Log, Options, samples_folder, tools};
use crate::base::error::{Error, Result};
use crate::bundler::{Problem, Project};
use crate::judging::NamedFiles;
use crate::project::facts::Facts;
use crate::project::recipe::{Purpose, Recipe};

/// A problem, or a command outside any project.
pub struct Subject<'a> {
    /// The problem's name, or else the command.
    pub name: &'a str,
    pub facts: Facts,
    pub options: &'a Options,
    /// The folder of a heuristic contest's tools.
    pub tools: Option<PathBuf>,
    problem: Option<(&'a Project, &'a Problem)>,
    recipe: Option<Recipe>,
}

impl<'a> Subject<'a> {
    /// Reads the facts, and tells `log` that the work begins.
    pub fn open(
        problem: Option<(&'a Project, &'a Problem)>,
        options: &'a Options,
        log: &Log,
    ) -> Result<Self> {
        let purpose = match options {
            Options { debug: true, .. } => Purpose::Debugging,
            Options { parameters, .. } if !parameters.is_empty() => Purpose::Tuning,
            _ => Purpose::Pasting,
        };
        let recipe = problem
            .map(|(project, one)| Recipe::for_purpose(project, &one.path, &options.flags, purpose))
            .transpose()?;
        let facts = match &recipe {
            Some(recipe) => recipe.facts().clone(),
            None => Facts::of_flags(&options.flags)?,
        };
        let name = problem.map(|(_, problem)| &problem.name).or(options.command.as_ref());
        let name = name.map_or("", String::as_str);
        log.tell(Event::Begun(name, &facts));
        for warning in &facts.warnings {
            log.warn(warning.clone());
        }
        let tools = problem.map_or(Ok(None), |(project, one)| tools::find(project, one, &facts))?;
        Ok(Subject { name, facts, options, tools, problem, recipe })
    }

    pub fn problem(&self) -> Result<(&'a Project, &'a Problem)> {
        self.problem.ok_or_else(no_problem)
    }

    pub(super) fn recipe(&self) -> Result<&Recipe> {
        self.recipe.as_ref().ok_or_else(no_problem)
    }

    /// Another recipe for the problem, with `more` flags.
    pub(super) fn recipe_for(&self, purpose: Purpose, more: &[(&str, &str)]) -> Result<Recipe> {
        let (project, problem) = self.problem()?;
        let mut flags = self.options.flags.clone();
        flags.extend(more.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())));
        Recipe::for_purpose(project, &problem.path, &flags, purpose)
    }

    pub fn samples(&self) -> Option<PathBuf> {
        self.problem.map(|(project, problem)| samples_folder(project, problem))
    }

    /// The files that the problem has in place of the standard streams.
    pub fn named_files(&self) -> NamedFiles {
        NamedFiles { input: self.facts.input_file.clone(), output: self.facts.output_file.clone() }
    }

    /// Where programs are kept and run.
    pub fn cache(&self) -> PathBuf {
        self.problem
            .map_or_else(std::env::temp_dir, |(project, _)| project.target_dir.join("judge"))
    }
}

fn no_problem() -> Error {
    Error("name a problem".into())
}
