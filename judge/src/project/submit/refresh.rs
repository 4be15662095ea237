//! Remaking the files whose sources have changed.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::SystemTime;
use std::{fs, io};

use super::{Audit, Choices, Maker, Provenance, Submissions, choices};
use crate::base::cache::{Inputs, hash, this_build};
use crate::bundler::{Problem, Project};
use crate::project::recipe::{Made, Recipe};

/// What a refresh has to say, and what should bring about the next.
#[derive(Default)]
pub struct Refreshed {
    pub warnings: Vec<String>,
    /// The sources and the submissions. A missing one may mend a problem by being created.
    pub files: BTreeSet<PathBuf>,
    pub variables: BTreeSet<String>,
}

impl Submissions {
    /// Refreshes the problems that Cargo builds and any other that has a file, and removes the
    /// files of problems that are gone.
    pub fn refresh_all(&self, project: &Project) -> io::Result<Refreshed> {
        let lock = self.lock()?;
        if Choices::read(&self.cache).is_none() {
            // Cargo runs a build script again if a file that it watches is missing or new.
            Choices::default().write(&self.cache, Some(SystemTime::UNIX_EPOCH))?;
        }
        let names = self.names()?;
        let is_built = |name: &str| project.problems.iter().any(|problem| problem.name == name);
        let mut problems: Vec<_> = self.choices().problems().collect();
        problems.retain(|problem| !is_built(&problem.name) && names.contains(&problem.name));
        problems.extend(project.problems.iter().cloned());
        for name in names.iter().filter(|name| problems.iter().all(|one| one.name != **name)) {
            self.remove(name)?;
        }
        drop(lock);
        let mut refreshed = self.refresh(project, &problems)?;
        refreshed.files.insert(self.cache.path(choices::KEY));
        Ok(refreshed)
    }

    /// Remakes the file of each of `problems` that is stale, missing or edited.
    pub fn refresh(&self, project: &Project, problems: &[Problem]) -> io::Result<Refreshed> {
        let choices = self.choices();
        // A build's own features count only where no command has made the choices.
        let as_commanded = project.with_features(None);
        let this_maker = Maker::Build(hash((this_build(), &project.features)));
        let maker = |problem| match choices.of(problem) {
            Some(_) => Maker::BuildAsCommanded,
            None => this_maker.clone(),
        };

        let mut refreshed = Refreshed::default();
        let mut audit = Audit::default();
        let mut due = Vec::new();
        for problem in problems {
            let record = Provenance::read(&self.cache, &problem.name);
            if let Some(record) = &record
                && self.holds(record, problem, maker(problem), &mut audit)
            {
                refreshed.depends_on(&record.own);
                continue;
            }
            let recipe = match choices.of(problem) {
                Some(flags) => Recipe::new(&as_commanded, &problem.path, flags),
                None => Recipe::new(project, &problem.path, &Vec::new()),
            };
            match recipe {
                Ok(recipe) => due.push((problem, recipe, record)),
                Err(error) => {
                    refreshed.warnings.push(format!("{} is not bundled: {error}", problem.name));
                    refreshed.files.insert(problem.path.clone());
                    self.remove(&problem.name)?;
                }
            }
        }
        audit.confirmed().for_each(|inputs| refreshed.depends_on(inputs));

        let recipes: Vec<_> = due.iter().map(|(_, recipe, _)| recipe).collect();
        for ((problem, recipe, earlier), made) in
            due.iter().zip(Recipe::make_all(project, &recipes))
        {
            let text = refreshed.text_of(&problem.name, recipe, &made);
            let lasts = text.is_some() && made.bundle.as_ref().is_ok_and(|one| !one.volatile);
            let maker = if lasts { maker(problem) } else { Maker::Nobody };
            let record = Provenance::new(problem, &made.inputs, text, maker);
            let _lock = self.lock()?;
            // A command that has written meanwhile has the last word.
            if Provenance::read(&self.cache, &problem.name) == *earlier {
                self.store(&problem.name, record, text, Some(newest(&made.inputs)))?;
            }
        }
        let files = problems.iter().flat_map(|one| [self.path(&one.name), self.c_path(&one.name)]);
        refreshed.files.extend(files.filter(|file| file.is_file()));
        Ok(refreshed)
    }

    /// Whether the file of `problem` can stay as it is, where `maker` would remake it.
    fn holds(
        &self,
        record: &Provenance,
        problem: &Problem,
        maker: Maker,
        audit: &mut Audit,
    ) -> bool {
        let was_judged = record.maker == Maker::Command;
        // An editor lacks the variables of the terminal that a test ran in. That is no change.
        let is_merely_unknown = |now: Option<_>| was_judged && now.is_none();
        (was_judged || record.maker == maker)
            && record.own.files().any(|file| *file == problem.path)
            && record.own.changed_variables().all(is_merely_unknown)
            && audit.confirm(record)
            && record.describes(&self.path(&problem.name))
            && record.describes_c(&self.c_path(&problem.name))
    }
}

impl Refreshed {
    fn depends_on(&mut self, inputs: &Inputs) {
        self.files.extend(inputs.found().cloned());
        self.variables.extend(inputs.variables().cloned());
    }

    /// The text to submit, if there is one. Notes what it depends on and what is wrong with it.
    fn text_of<'a>(&mut self, name: &str, recipe: &Recipe, made: &'a Made) -> Option<&'a str> {
        self.depends_on(&made.inputs);
        let cause = match &made.bundle {
            Ok(bundle) => match recipe.admit(bundle) {
                Ok(remarks) => {
                    self.warnings.extend(remarks.iter().map(|remark| format!("{name}: {remark}")));
                    return Some(&bundle.text);
                }
                Err(cause) => cause,
            },
            Err(error) => {
                self.files.extend(error.inputs.iter().cloned());
                error.to_string()
            }
        };
        self.warnings.push(format!("{name} is not bundled: {cause}"));
        None
    }
}

/// The date to give a submission. Cargo would take a later one for a change.
fn newest(inputs: &Inputs) -> SystemTime {
    let dates = inputs.found().flat_map(|file| fs::metadata(file)?.modified());
    dates.max().unwrap_or(SystemTime::UNIX_EPOCH)
}
