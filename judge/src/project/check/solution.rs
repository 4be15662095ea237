//! Building the solution, and handing it to the owner of the files to paste.

use std::path::PathBuf;

use super::build::{Attempt, Build};
use super::{Built, Filing, Session, pitfalls};
use crate::base::cache::Inputs;
use crate::base::error::{Context, Result};
use crate::bundler::Bundle;
use crate::project::facts::{Flags, Group, Key, newest_edition};
use crate::project::recipe::Recipe;
use crate::project::submit::Submissions;

const DEBUG_FLAGS: [&str; 3] = ["-Coverflow-checks", "-Cdebug-assertions", "-Cdebuginfo=1"];

impl Session<'_> {
    /// The solution as one file, for its judge's compiler and within its limit.
    pub fn bundle(&mut self) -> Attempt<String> {
        let recipe = self.recipe()?;
        let wants_c = self.wants_c();
        let (bundle, _) = self.make(&recipe)?;
        match bundle.and_then(|bundle| self.admit(&recipe, &bundle).map(|()| bundle)) {
            Ok(bundle) if wants_c => self.c_text(&recipe, &bundle),
            bundle => Ok(bundle.map(|bundle| bundle.text)),
        }
    }

    /// Bundles and compiles the solution, and keeps its file to paste current.
    pub fn solution(&mut self) -> Attempt<Built> {
        let mut recipe = self.recipe()?;
        let toolchain = self.c_toolchain()?;
        // The flags that give this very bundle again.
        let mut choices = self.request.flags.clone();
        choices.retain(|(key, _)| Key::named(key).is_some_and(|key| key.group == Group::Bundling));
        let is_plain = choices.is_empty();

        let known = Some(newest_edition(self.request.compiler()?.minor_version()));
        if self.facts.edition.is_none() && known < recipe.plan.edition {
            recipe.plan.edition = known;
            choices.extend(known.map(|edition| ("edition".to_owned(), edition.to_string())));
        }
        let mut flags = self.facts.rustc_flags();
        if self.request.debug {
            flags.extend(DEBUG_FLAGS.map(String::from));
            recipe.plan.local = true;
            recipe.limit = None;
        }
        if toolchain.is_some() {
            // The native build is not run, but tells the solution's own errors from what C lacks.
            flags.push("--emit=metadata".to_owned());
        }
        let mut build = self.build(self.name(), &recipe, &flags)?;
        if build.needs_whole {
            choices.push(("no-prune".to_owned(), "true".to_owned()));
        }
        build.result = build.result.and_then(|one| self.admit(&recipe, &one.bundle).map(|()| one));
        if let Ok(built) = &build.result {
            self.warn_of_pitfalls(&recipe, &built.bundle)?;
        }
        self.file(&mut build, &choices, is_plain)?;
        match (build.result, toolchain) {
            (Ok(built), Some(toolchain)) => {
                let program = self.c_program(&toolchain, &recipe, &built.bundle, flags);
                self.file_c(built, &build.inputs, program)
            }
            (result, _) => Ok(result),
        }
    }

    fn warn_of_pitfalls(&mut self, recipe: &Recipe, bundle: &Bundle) -> Result<()> {
        // Only a readable bundle knows where its lines came from.
        let mut readable = recipe.clone();
        let was_minified = std::mem::take(&mut readable.plan.minify);
        let remade = if was_minified { self.make(&readable)?.0.ok() } else { None };
        for warning in pitfalls::warnings(remade.as_ref().unwrap_or(bundle), &recipe.file) {
            self.warn(warning);
        }
        Ok(())
    }

    fn admit(&mut self, recipe: &Recipe, bundle: &Bundle) -> Result<(), String> {
        let remarks = recipe.admit(bundle).map_err(|cause| format!("error: {cause}"))?;
        remarks.into_iter().for_each(|remark| self.warn(remark));
        Ok(())
    }

    /// Makes `build` the file to paste, or else sees to it that the one there is current.
    fn file(&mut self, build: &mut Build, choices: &Flags, is_plain: bool) -> Result<()> {
        let (project, problem) = self.subject()?;
        let submissions = Submissions::of(project);
        let path = submissions.path(&problem.name);
        let replaces = match self.request.filing {
            Filing::None => return Ok(()),
            _ if self.request.debug => false,
            Filing::Replace => true,
            Filing::KeepChoices => !is_plain || submissions.flags(problem) == *choices,
        };
        if !replaces {
            return submissions.refresh(project, std::slice::from_ref(problem)).map(drop).at(&path);
        }
        let text = build.result.as_ref().ok().map(|built| built.bundle.text.as_str());
        submissions.publish(problem, choices, &build.inputs, text).at(&path)?;
        if let Ok(built) = &mut build.result {
            built.submitted = Some(path);
        }
        Ok(())
    }

    /// `built` as the C `program`. That goes beside the bundle's file, or else no older C stays.
    fn file_c(
        &mut self,
        built: Built,
        inputs: &Inputs,
        program: Attempt<(String, PathBuf)>,
    ) -> Attempt<Built> {
        let (project, problem) = self.subject()?;
        let submissions = Submissions::of(project);
        let submitted = built.submitted.filter(|_| !self.checks_c());
        let submitted = submitted.map(|_| submissions.c_path(&problem.name));
        if let Some(path) = &submitted {
            let text = program.iter().flatten().next().map(|(text, _)| text.as_str());
            submissions.publish_c(problem, inputs, &built.bundle.text, text).at(path)?;
        }
        let bundle = built.bundle;
        Ok(program?.map(|(text, executable)| Built {
            bundle,
            c: Some(text),
            executable,
            submitted,
        }))
    }

    /// The text of `built` and its file to paste, if that file still holds it.
    pub(super) fn submission(&mut self, built: Built) -> Option<(String, PathBuf)> {
        let path = built.submitted?;
        let judged = built.c.unwrap_or_else(|| built.bundle.text.clone());
        if std::fs::read(&path).is_ok_and(|text| text == judged.as_bytes()) {
            return Some((judged, path));
        }
        self.warn("the sources changed during the test; test again for the file to paste".into());
        None
    }
}
