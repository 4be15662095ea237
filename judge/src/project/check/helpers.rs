//! Finding and building a problem's helpers: checker, interactor, generator and brute force.

use std::path::{Path, PathBuf};

use super::{Session, here};
use crate::base::error::{Context, Result, fail};
use crate::bundler::Plan;
use crate::judging::{CommandLine, Convention, Helper, NamedFiles, Program};
use crate::project::facts::newest_edition;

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
            Some(path) => Ok(Some(self.in_role("checker", Program::at(path)))),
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
        let (convention, mut line) = Convention::split(stated.as_deref().unwrap_or_default());
        let folders = self.helper_folders(role)?;
        let mut flags = Vec::new();
        if convention == Convention::Kattis && !line.is_empty() {
            let whole = CommandLine::parse(line, &folders).context(role)?;
            self.inputs.extend(whole.inputs());
            (line, flags) = whole.validator_and_flags();
        }
        let program = self.helper(role, stated.as_ref().map(|_| line))?;
        Ok(program.map(|program| Helper { convention, flags, ..self.in_role(role, program) }))
    }

    fn in_role(&self, role: &'static str, program: Program) -> Helper {
        let limits = self.facts.helper_limits();
        Helper { role, program, convention: Convention::Testlib, flags: Vec::new(), limits }
    }

    /// Where a helper's files are looked for, in order.
    fn helper_folders(&self, role: &str) -> Result<Vec<PathBuf>> {
        let mut folders = Vec::from_iter(self.is_flag(role).then(here).transpose()?);
        folders.extend(self.samples());
        if let Ok((project, problem)) = self.subject() {
            folders.push(project.root.clone());
            folders.extend(problem.path.parent().map(Path::to_owned));
        }
        Ok(folders)
    }

    /// The `.rs` file or the command that is `stated`; by default `ROLE.rs` among the samples.
    pub fn helper(&mut self, role: &str, stated: Option<&str>) -> Result<Option<Program>> {
        let default = format!("{role}.rs");
        let among_samples = self.samples().map(|folder| folder.join(&default));
        self.inputs.extend(among_samples.clone());
        let line = match stated {
            Some("none") => return Ok(None),
            Some("") => &default,
            Some(line) => line,
            None if among_samples.is_some_and(|path| path.is_file()) => &default,
            None => return Ok(None),
        };
        let folders = self.helper_folders(role)?;
        let candidates: Vec<_> = folders.iter().map(|folder| folder.join(line)).collect();
        let is_rust = line.ends_with(".rs");
        if is_rust {
            self.inputs.extend_from_slice(&candidates);
        }
        match candidates.iter().find(|path| path.is_file()) {
            Some(file) if is_rust => self.compile_helper(role, file).map(Some),
            None if is_rust && !line.contains(' ') => {
                let places: Vec<_> =
                    folders.iter().map(|folder| folder.display().to_string()).collect();
                fail!("the {role} {line} is in none of {}", places.join(", "))
            }
            _ => {
                // A brute force stands in for the solution, and so has its files.
                let files =
                    if role == "brute" { self.named_files() } else { NamedFiles::default() };
                self.command(line, &folders, &files).context(role).map(Some)
            }
        }
    }

    /// The program that `line` starts, whose own files are in one of `folders`.
    pub(super) fn command(
        &mut self,
        line: &str,
        folders: &[PathBuf],
        files: &NamedFiles,
    ) -> Result<Program> {
        let line = CommandLine::parse(line, folders)?;
        self.inputs.extend(line.inputs());
        Ok(match &files.names()[..] {
            [] => Program::of(&line),
            names => Program::of(&CommandLine::parse(&line.anchored(names), folders)?),
        })
    }

    /// Helpers never reach the judge, so they keep the edition of the package and check overflow.
    fn compile_helper(&mut self, role: &str, file: &Path) -> Result<Program> {
        let (project, problem) = self.subject().context(format_args!("to build the {role}"))?;
        let edition = project.edition.min(newest_edition(self.request.compiler()?.minor_version()));
        let mut recipe = self.recipe()?;
        recipe.plan =
            Plan { edition: Some(edition), minify: false, keep_unused: false, ..recipe.plan };
        recipe.file = file.to_owned();
        recipe.limit = None;
        let flags = ["-O", "-Coverflow-checks"].map(String::from);
        match self.build(&format!("{}.{role}", problem.name), &recipe, &flags)?.result {
            Ok(built) => Ok(built.program()),
            Err(messages) => fail!("the {role} does not compile\n{}", messages.trim_end()),
        }
    }
}
