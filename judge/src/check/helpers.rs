//! Finding and building a problem's helpers: checker, interactor, generator and brute force.

use std::path::{Path, PathBuf};

use super::{Session, here};
use crate::bundle::Options;
use crate::error::{Context, Result, fail};
use crate::facts::newest_edition;
use crate::runner::{Convention, Helper, Program};

impl Session<'_> {
    fn is_flag(&self, key: &str) -> bool {
        self.request.flags.iter().any(|(given, _)| given == key)
    }

    /// The checker: a flag's, or else the one that came with the cases, the header's, or
    /// `checker.rs`. A comparison that is asked for at an earlier step takes its place.
    pub(super) fn checker(&mut self, official: Option<PathBuf>) -> Result<Option<Helper>> {
        let stated = self.facts.checker.clone();
        match official {
            _ if self.is_flag("checker") => self.jury("checker", stated),
            _ if self.is_flag("compare") => Ok(None),
            Some(path) => Ok(Some(self.in_role("checker", Program::at(path), Convention::Testlib))),
            None if stated.is_none() && self.facts.compare.is_some() => Ok(None),
            None => self.jury("checker", stated),
        }
    }

    /// A checker or an interactor, as `stated` or by default.
    pub(super) fn jury(
        &mut self,
        role: &'static str,
        stated: Option<String>,
    ) -> Result<Option<Helper>> {
        let (convention, line) = Convention::split(stated.as_deref().unwrap_or_default());
        let program = self.helper(role, stated.as_ref().map(|_| line))?;
        Ok(program.map(|program| self.in_role(role, program, convention)))
    }

    fn in_role(&self, role: &'static str, program: Program, convention: Convention) -> Helper {
        Helper { role, program, convention, limits: self.facts.helper_limits() }
    }

    /// The `.rs` file or the command that is `stated`; by default `ROLE.rs` among the samples.
    pub fn helper(&mut self, role: &str, stated: Option<&str>) -> Result<Option<Program>> {
        let default = format!("{role}.rs");
        let line = match stated {
            Some("none") => return Ok(None),
            Some("") => &default,
            Some(line) => line,
            None if self.samples().is_some_and(|folder| folder.join(&default).is_file()) => {
                &default
            }
            None => return Ok(None),
        };
        let mut folders = Vec::from_iter(self.is_flag(role).then(here).transpose()?);
        folders.extend(self.samples());
        if let Ok((project, problem)) = self.subject() {
            folders.extend(
                [Some(&*project.root), problem.path.parent()].into_iter().flatten().map(Into::into),
            );
        }
        let file = folders.iter().map(|folder| folder.join(line)).find(|path| path.is_file());
        match file {
            Some(file) if line.ends_with(".rs") => self.compile_helper(role, &file).map(Some),
            None if line.ends_with(".rs") && !line.contains(' ') => {
                let places: Vec<_> =
                    folders.iter().map(|folder| folder.display().to_string()).collect();
                fail!("the {role} {line} is in none of {}", places.join(", "))
            }
            _ => Program::parse(line, &folders, role != "brute").context(role).map(Some),
        }
    }

    /// Helpers never reach the judge, so they keep the edition of the package and check overflow.
    fn compile_helper(&mut self, role: &str, file: &Path) -> Result<Program> {
        let (project, problem) = self.subject().context(format_args!("to build the {role}"))?;
        let edition = project.edition.min(newest_edition(self.request.compiler()?.minor_version()));
        let mut recipe = self.recipe()?;
        let externs = recipe.plan.options.externs;
        recipe.plan.options = Options { edition: Some(edition), externs, ..Options::default() };
        recipe.file = file.to_owned();
        recipe.limit = None;
        let flags = ["-O", "-Coverflow-checks"].map(String::from);
        match self.build(&format!("{}.{role}", problem.name), &recipe, &flags)?.result {
            Ok(built) => Ok(built.program()),
            Err(messages) => fail!("the {role} does not compile\n{}", messages.trim_end()),
        }
    }
}
