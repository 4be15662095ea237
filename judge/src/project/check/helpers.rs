//! Finding and building a problem's helpers: checker, interactor, generator and brute force.

use std::path::{Path, PathBuf};

use super::build::{self, Order};
use super::{Log, Subject, here};
use crate::base::error::{Context, Result, fail};
use crate::judging::{BuildError, CommandLine, Convention, Helper, NamedFiles, Program};
use crate::project::facts::newest_edition;
use crate::project::recipe::{Purpose, Recipe};

fn is_flag(subject: &Subject, key: &str) -> bool {
    subject.options.flags.iter().any(|(given, _)| given == key)
}

/// The checker: a flag's, or else the one that came with the cases, the header's, or the one among
/// the samples. A comparison that is asked for at an earlier step takes its place.
pub fn checker(subject: &Subject, official: Option<PathBuf>, log: &Log) -> Result<Option<Helper>> {
    let stated = subject.facts.checker.as_deref();
    match official {
        _ if is_flag(subject, "checker") => jury(subject, "checker", stated, log),
        _ if is_flag(subject, "compare") => Ok(None),
        Some(path) => Ok(Some(in_role(subject, "checker", Program::at(path)))),
        None if stated.is_none() && subject.facts.compare.is_some() => Ok(None),
        None => jury(subject, "checker", stated, log),
    }
}

/// A checker or an interactor, as `stated` or by default.
pub fn jury(
    subject: &Subject,
    role: &'static str,
    stated: Option<&str>,
    log: &Log,
) -> Result<Option<Helper>> {
    let (convention, mut line) = Convention::split(stated.unwrap_or_default());
    let folders = folders(subject, role)?;
    let mut flags = Vec::new();
    if convention == Convention::Kattis && !line.is_empty() {
        let whole = CommandLine::parse(line, &folders).context(role)?;
        log.depends_on(whole.inputs());
        (line, flags) = whole.validator_and_flags();
    }
    let program = find(subject, role, stated.map(|_| line), log)?;
    Ok(program.map(|program| Helper { convention, flags, ..in_role(subject, role, program) }))
}

fn in_role(subject: &Subject, role: &'static str, program: Program) -> Helper {
    let limits = subject.facts.helper_limits();
    Helper { role, program, convention: Convention::Testlib, flags: Vec::new(), limits }
}

/// Where a helper's files are looked for, in order.
fn folders(subject: &Subject, role: &str) -> Result<Vec<PathBuf>> {
    let mut folders = Vec::from_iter(is_flag(subject, role).then(here).transpose()?);
    folders.extend(subject.samples());
    if let Ok((project, problem)) = subject.problem() {
        folders.push(project.root.clone());
        folders.extend(problem.path.parent().map(Path::to_owned));
    }
    Ok(folders)
}

/// The `.rs` file or the command that is `stated`; by default `ROLE.rs` among the samples.
pub fn find(
    subject: &Subject,
    role: &str,
    stated: Option<&str>,
    log: &Log,
) -> Result<Option<Program>> {
    let default = format!("{role}.rs");
    let among_samples = subject.samples().map(|folder| folder.join(&default));
    log.depends_on(among_samples.clone());
    let line = match stated {
        Some("none") => return Ok(None),
        Some("") => &default,
        Some(line) => line,
        None if among_samples.is_some_and(|path| path.is_file()) => &default,
        None => return Ok(None),
    };
    let folders = folders(subject, role)?;
    let candidates: Vec<_> = folders.iter().map(|folder| folder.join(line)).collect();
    let is_rust = line.ends_with(".rs");
    if is_rust {
        log.depends_on(candidates.clone());
    }
    match candidates.iter().find(|path| path.is_file()) {
        Some(file) if is_rust => compile(subject, role, file, log).map(Some),
        None if is_rust && !line.contains(' ') => {
            let places: Vec<_> = folders.iter().map(|one| one.display().to_string()).collect();
            fail!("the {role} {line} is in none of {}", places.join(", "))
        }
        _ => {
            // A brute force stands in for the solution, and so has its files.
            let files = if role == "brute" { subject.named_files() } else { NamedFiles::default() };
            command(line, &folders, &files, log).context(role).map(Some)
        }
    }
}

/// The program that `line` starts, whose own files are in one of `folders`.
pub(super) fn command(
    line: &str,
    folders: &[PathBuf],
    files: &NamedFiles,
    log: &Log,
) -> Result<Program> {
    let line = CommandLine::parse(line, folders)?;
    log.depends_on(line.inputs());
    Ok(match &files.names()[..] {
        [] => Program::of(&line),
        names => Program::of(&CommandLine::parse(&line.anchored(names), folders)?),
    })
}

/// Helpers never reach the judge, so they keep the edition of the package and check overflow.
fn compile(subject: &Subject, role: &str, file: &Path, log: &Log) -> Result<Program> {
    let (project, problem) = subject.problem().context(format_args!("to build the {role}"))?;
    let edition = project.edition.min(newest_edition(subject.options.compiler()?.minor_version()));
    let mut flags = subject.options.flags.clone();
    let edition = edition.to_string();
    let own = [("edition", &*edition), ("minify", "false"), ("no-prune", "false")];
    flags.extend(own.map(|(key, value)| (key.to_owned(), value.to_owned())));
    let recipe = Recipe::for_purpose(project, &problem.path, &flags, Purpose::Helper(file.into()))?;
    let order = Order {
        name: &format!("{}.{role}", problem.name),
        flags: &["-O", "-Coverflow-checks"].map(String::from),
    };
    match build::build(subject, &order, recipe, log)?.result {
        Ok(built) => Ok(built.program()),
        Err(BuildError::Tool(error)) => Err(error),
        Err(BuildError::Rejected(messages)) => {
            fail!("the {role} does not compile\n{}", messages.trim_end())
        }
    }
}
