//! The work on one problem, from its recipe on.

use std::path::PathBuf;

use super::{Event, Observer, Request, samples_folder};
use crate::base::error::{Error, Result};
use crate::bundler::{Problem, Project};
use crate::project::facts::Facts;
use crate::project::recipe::Recipe;

/// The work on one problem, or on a command outside any project.
pub struct Session<'a> {
    subject: Option<(&'a Project, &'a Problem)>,
    recipe: Option<Recipe>,
    pub request: &'a Request,
    pub facts: Facts,
    pub observe: Observer<'a>,
    /// Every file and folder that the result depends on, those that are missing too.
    pub inputs: Vec<PathBuf>,
}

impl<'a> Session<'a> {
    pub fn open(
        subject: Option<(&'a Project, &'a Problem)>,
        request: &'a Request,
        observe: Observer<'a>,
    ) -> Result<Self> {
        let recipe = subject.map(|(project, one)| Recipe::new(project, &one.path, &request.flags));
        let recipe = recipe.transpose()?;
        let facts = match &recipe {
            Some(recipe) => recipe.facts.clone(),
            None => Facts::of_flags(&request.flags)?,
        };
        let mut session = Session { subject, recipe, request, facts, observe, inputs: Vec::new() };
        let name = session.name();
        (session.observe)(Event::Begun(name, &session.facts));
        for warning in std::mem::take(&mut session.facts.warnings) {
            session.warn(warning);
        }
        Ok(session)
    }

    /// The problem's name, or else the command.
    pub fn name(&self) -> &'a str {
        let problem = self.subject.map(|(_, problem)| &problem.name);
        problem.or(self.request.command.as_ref()).map_or("", |name| name)
    }

    pub fn warn(&mut self, warning: String) {
        (self.observe)(Event::Warning(warning));
    }

    pub fn subject(&self) -> Result<(&'a Project, &'a Problem)> {
        self.subject.ok_or_else(no_problem)
    }

    pub(super) fn recipe(&self) -> Result<Recipe> {
        self.recipe.clone().ok_or_else(no_problem)
    }

    pub fn samples(&self) -> Option<PathBuf> {
        self.subject.map(|(project, problem)| samples_folder(project, problem))
    }

    /// Where programs are kept and run.
    pub fn cache(&self) -> PathBuf {
        self.subject
            .map_or_else(std::env::temp_dir, |(project, _)| project.target_dir.join("judge"))
    }
}

fn no_problem() -> Error {
    Error("name a problem".into())
}
