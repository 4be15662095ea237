//! Finding and building a problem's helpers: checker, interactor, generator and brute force.

use std::path::{Path, PathBuf};

use super::build::{self, Order};
use super::{Log, Subject, here};
use crate::base::error::{Context, Error, Result, Shown, fail};
use crate::judging::{BuildError, CommandLine, Convention, Helper, NamedFiles, Program, foreign};
use crate::project::facts::newest_edition;
use crate::project::recipe::Purpose;

const RIVAL: &str = "rival";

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

pub(super) fn in_role(subject: &Subject, role: &'static str, program: Program) -> Helper {
    let limits = subject.facts.helper_limits();
    let takes_points = subject.facts.lower_is_better.is_some();
    Helper {
        role,
        program,
        convention: Convention::Testlib,
        flags: Vec::new(),
        limits,
        takes_points,
    }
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

/// The extensions of the sources that a helper may be given as.
fn extensions() -> impl Iterator<Item = &'static str> {
    ["rs"].into_iter().chain(foreign::EXTENSIONS)
}

fn is_source(line: &str) -> bool {
    let extension = Path::new(line).extension().unwrap_or_default();
    extensions().any(|known| extension.eq_ignore_ascii_case(known))
}

/// The source `ROLE.rs`, `ROLE.cpp` or the like in the folder `samples`, if there is one.
pub fn usual_source(samples: &Path, role: &str) -> Result<Option<PathBuf>> {
    let paths = extensions().map(|extension| samples.join(role).with_extension(extension));
    match &paths.filter(|path| path.is_file()).collect::<Vec<_>>()[..] {
        [] => Ok(None),
        [only] => Ok(Some(only.clone())),
        // A Rust helper is not set aside by the original that is kept beside it.
        [first, ..] if first.extension() == Some("rs".as_ref()) => Ok(Some(first.clone())),
        [first, second, ..] => fail!(
            "{} and {} are both there; `//! {role}: FILE` says which to use",
            Shown(first),
            Shown(second)
        ),
    }
}

/// The source or the command that is `stated`; by default the usual source among the samples.
pub fn find(
    subject: &Subject,
    role: &str,
    stated: Option<&str>,
    log: &Log,
) -> Result<Option<Program>> {
    let samples = subject.samples().unwrap_or_default();
    log.depends_on(extensions().map(|extension| samples.join(role).with_extension(extension)));
    let usual = || subject.samples().map_or(Ok(None), |folder| usual_source(&folder, role));
    let folders = folders(subject, role)?;
    let found = match stated {
        Some("none") => return Ok(None),
        None | Some("") => match usual()? {
            Some(source) => compile(subject, role, &source, &folders, log),
            None if stated.is_none() => return Ok(None),
            None => program(subject, role, &format!("{role}.rs"), &folders, log),
        },
        Some(line) => match sibling(subject, line) {
            Some(source) => compile(subject, role, &source, &folders, log),
            None => program(subject, role, line, &folders, log),
        },
    };
    compiled(role, found).map(Some)
}

/// The source of another solution to the problem, if `name` is one, as `a_dfs` is to `a`.
fn sibling(subject: &Subject, name: &str) -> Option<PathBuf> {
    let (project, own) = subject.problem().ok()?;
    name.strip_prefix(&own.name).filter(|rest| rest.starts_with(['_', '-']))?;
    project.problems.iter().find(|one| one.name == name).map(|one| one.path.clone())
}

/// Another's solution, as a source or a command.
pub fn rival(subject: &Subject, line: &str, log: &Log) -> Result<Program> {
    let folders = [vec![here()?], folders(subject, RIVAL)?].concat();
    compiled(RIVAL, program(subject, RIVAL, line, &folders, log))
}

/// What `--command` names.
pub(super) fn command_to_judge(
    subject: &Subject,
    line: &str,
    log: &Log,
) -> Result<Program, BuildError> {
    program(subject, "solution", line, &[here()?], log)
}

/// A helper that does not compile is the tool's failure, and no verdict.
fn compiled(role: &str, program: Result<Program, BuildError>) -> Result<Program> {
    match program {
        Ok(program) => Ok(program),
        Err(BuildError::Tool(error)) => Err(error),
        Err(BuildError::Rejected(messages)) => {
            fail!("the {role} does not compile\n{}", messages.trim_end())
        }
    }
}

/// The source that `line` names in one of `folders`, or else the command that it is.
fn program(
    subject: &Subject,
    role: &str,
    line: &str,
    folders: &[PathBuf],
    log: &Log,
) -> Result<Program, BuildError> {
    let candidates: Vec<_> = folders.iter().map(|folder| folder.join(line)).collect();
    // `./check.py` is a command, whose first line may ask for PyPy.
    let is_script = line.starts_with("./") && line.ends_with(".py") && cfg!(unix);
    let is_source = is_source(line) && !is_script;
    if is_source {
        log.depends_on(candidates.clone());
    }
    match candidates.iter().find(|path| path.is_file()) {
        Some(file) if is_source => compile(subject, role, file, folders, log),
        None if is_source && !line.contains(' ') => {
            let places: Vec<_> = folders.iter().map(|one| one.display().to_string()).collect();
            Err(Error(format!("the {role} {line} is in none of {}", places.join(", "))).into())
        }
        _ => {
            let stands_in = ["brute", "solution", RIVAL].contains(&role);
            let files = if stands_in { subject.named_files() } else { NamedFiles::default() };
            Ok(command(line, folders, &files, log).context(role)?)
        }
    }
}

/// The program that `line` starts, whose own files are in one of `folders`.
fn command(line: &str, folders: &[PathBuf], files: &NamedFiles, log: &Log) -> Result<Program> {
    let line = CommandLine::parse(line, folders)?;
    log.depends_on(line.inputs());
    Ok(match &files.names()[..] {
        [] => Program::of(&line),
        names => Program::of(&CommandLine::parse(&line.anchored(names), folders)?),
    })
}

/// Helpers never reach the judge, so in Rust they keep the edition of the package, and check overflow
/// unless they are on trial themselves.
fn compile(
    subject: &Subject,
    role: &str,
    file: &Path,
    folders: &[PathBuf],
    log: &Log,
) -> Result<Program, BuildError> {
    if !file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rs")) {
        log.progress(format!("compiling {}", Shown(file)));
        log.depends_on([file.to_owned()]);
        let (program, inputs) = foreign::program(file, folders, &subject.cache())?;
        log.depends_on(inputs.files().cloned());
        return Ok(program);
    }
    let (project, problem) = subject.problem().context(format_args!("to build the {role}"))?;
    let edition = project.edition.min(newest_edition(subject.options.compiler()?.minor_version()));
    let edition = edition.to_string();
    let own = [("edition", &*edition), ("minify", "false"), ("no-prune", "false")];
    let recipe = subject.recipe_for(Purpose::Helper(file.into()), &own)?;
    let mut flags = vec!["-O".to_owned()];
    flags.extend((!["solution", RIVAL].contains(&role)).then(|| "-Coverflow-checks".to_owned()));
    let order = Order { name: &format!("{}.{role}", problem.name), flags: &flags };
    Ok(build::build(subject, &order, recipe, log)?.result?.program())
}
