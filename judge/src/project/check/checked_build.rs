//! Building the solution with checks, and without optimisation.
//!
//! The quick way is to compile the solution alone, with bare rustc, on a library that [`prepare`]
//! has built before. That needs a solution on no other crate. Otherwise, and until the library is
//! ready, a bundle with its local-only code takes its place, which works wherever a bundle does.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;

use super::build::{self, Order};
use super::{Event, Log, Subject, here};
use crate::base::cache::Inputs;
use crate::base::edition::Edition;
use crate::base::error::{Context, Result};
use crate::base::os;
use crate::bundler::Bare;
use crate::judging::checked::probe;
use crate::judging::{BuildError, InPlace, Program, READ_FILES};
use crate::project::facts::newest_edition;
use crate::project::layout;
use crate::project::recipe::Purpose;

/// Lints that are errors stay so, as at the judge.
const CHECKS: [&str; 4] =
    ["-Coverflow-checks", "-Cdebug-assertions", "-Cdebuginfo=1", "-Awarnings"];

/// Signs that the judge's build may not have an error.
const NOT_THE_JUDGES: &[&str] = &[
    // Bare rustc has no other crates, and none of a build's variables.
    "E0432",
    "E0463",
    "unlinked crate",
    "undeclared crate",
    "missing crate",
    "env!",
    // The judge may have an older edition than the package.
    "reserved keyword",
    "unsafe",
    "E0782",
    "Rust 2024",
    // No submission holds it.
    "debug!",
    "compiler was stopped",
];

/// Words by which code can tell a checked build from the judge's.
const TELLING: [&str; 5] =
    ["submission", "debug_assertions", "overflow_checks", "Instant", "SystemTime"];

/// The solution, built with checks.
pub struct CheckedBuild {
    pub program: Program,
    /// Whether it runs the very code that the judge's build does.
    pub is_faithful: bool,
}

/// The checked build, if there can be one. It is rejected only for errors that the judge's build
/// has too.
pub fn build(subject: &Subject, log: &Log) -> Result<Option<CheckedBuild>, BuildError> {
    let mut flags = flags(subject);
    flags.extend(probe::link_flag(subject.options.compiler()?, &subject.cache()));
    if let Some(job) = solution_alone(subject, &flags, log)? {
        let start = format!("{}{MAIN_SEPARATOR}", here()?.display());
        let locate = move |text: &str| text.replace(&start, "").replace(" at ./", " at ");
        match job.compile(&subject.cache()) {
            Ok(made) => {
                let is_faithful = is_faithful(subject, &made.inputs)?;
                let program = Program::at(made.path).located_by(locate);
                return Ok(Some(CheckedBuild { program, is_faithful }));
            }
            Err(BuildError::Rejected(messages))
                if !NOT_THE_JUDGES.iter().any(|sign| messages.contains(sign))
                    && is_faithful(subject, &Inputs::of(own_sources(subject)?))? =>
            {
                return Err(BuildError::Rejected(locate(&messages)));
            }
            Err(_) => {}
        }
    }
    let recipe = subject.recipe_for(Purpose::Debugging, &[("minify", "false")])?;
    let order = Order { name: &format!("{}.checked", subject.name), flags: &flags };
    let attempt = build::build_once(subject, &order, recipe, &Log::new(|_| ()))?;
    let built = match attempt.result {
        Ok(built) => built,
        Err(BuildError::Rejected(messages)) if messages.contains("debug!") => {
            let cause = messages.lines().take(2).map(str::trim).collect::<Vec<_>>().join(" ");
            log.warn(format!("a `debug!` does not compile, so no checks run ({cause})"));
            return Ok(None);
        }
        Err(_) => return Ok(None),
    };
    let is_faithful = is_faithful(subject, &attempt.inputs)?;
    Ok(Some(CheckedBuild { program: built.program(), is_faithful }))
}

/// Builds the library for the quick way, if the package has one that can serve.
pub fn prepare(subject: &Subject) -> Result<(), BuildError> {
    let bare = subject.problem()?.0.bare(subject.recipe()?.plan().features.clone());
    match bare.map(|bare| library(subject, &bare)).transpose()?.flatten() {
        Some((_, job)) => job.compile(&subject.cache()).map(drop),
        None => Ok(()),
    }
}

/// The folders of what the user has written, as opposed to goishi's library.
pub fn own_folders(subject: &Subject) -> Result<Vec<PathBuf>> {
    let (project, problem) = subject.problem()?;
    let sources = project.root.join("src");
    let library = if sources.join("contest.rs").is_file() { sources.join("own") } else { sources };
    Ok(problem.path.parent().map(Path::to_owned).into_iter().chain([library]).collect())
}

/// The problem's file, and those beside it if it has a folder.
pub fn own_sources(subject: &Subject) -> Result<Vec<PathBuf>> {
    let problem = subject.problem()?.1;
    let beside = fs::read_dir(layout::source(problem)).into_iter().flatten().flatten();
    Ok(beside.map(|entry| entry.path()).chain([problem.path.clone()]).collect())
}

/// Whether none of the user's own files among `inputs` can tell the builds apart. A call in the
/// arguments of `debug!` can, by its effects.
fn is_faithful(subject: &Subject, inputs: &Inputs) -> Result<bool> {
    let folders = own_folders(subject)?;
    let own = inputs.found().filter(|file| folders.iter().any(|folder| file.starts_with(folder)));
    let tells = |line: &str| {
        let arguments = line.split_once("debug!(").map(|(_, rest)| rest.replace(".len()", ""));
        TELLING.iter().any(|word| line.contains(word))
            || arguments.is_some_and(|text| text.contains('(') || !text.contains(')'))
    };
    let is_code = |line: &&str| !line.trim_start().starts_with("//");
    Ok(!own.flat_map(fs::read_to_string).any(|text| text.lines().filter(is_code).any(tells)))
}

/// The checks, and those of the judge's flags that choose code.
fn flags(subject: &Subject) -> Vec<String> {
    let mut flags = Vec::from(CHECKS.map(String::from));
    let mut judges = subject.facts.rustc_flags().into_iter();
    while let Some(flag) = judges.next() {
        if flag == "--cfg" {
            flags.extend(judges.next().map(|name| format!("--cfg={name}")));
        } else if flag.starts_with("--cfg=") {
            flags.push(flag);
        }
    }
    flags
}

/// The job that compiles the solution alone, if all is ready for it.
fn solution_alone(subject: &Subject, flags: &[String], log: &Log) -> Result<Option<InPlace>> {
    let (project, problem) = subject.problem()?;
    let Some(bare) = project.bare(subject.recipe()?.plan().features.clone()) else {
        return Ok(None);
    };
    let edition = project.edition_of(&problem.path);
    let compiler = subject.options.compiler()?;
    if edition > newest_edition(compiler.minor_version()) || subject.facts.edition.is_some() {
        return Ok(None);
    }
    let mut job = job(subject, &bare, &problem.path, edition, format!("solution{EXE_SUFFIX}"))?;
    job.command.args(flags).arg("--crate-name=solution");
    job.command.args(os::stack_flag(subject.facts.limits().stack, compiler.host()));
    let text = fs::read(&problem.path).at(&problem.path)?;
    let is_named = |name: &str| String::from_utf8_lossy(&text).contains(name);
    if let Some((name, library)) = library(subject, &bare)?.filter(|(name, _)| is_named(name)) {
        let Some(library) = library.kept(&subject.cache()) else {
            log.tell(Event::LibraryUnprepared);
            return Ok(None);
        };
        if !is_faithful(subject, &library.inputs)? {
            return Ok(None);
        }
        log.depends_on(library.inputs.files().cloned());
        job.command.arg(format!("--extern={name}={}", library.path.display()));
    }
    Ok(Some(job))
}

/// The name of the package's library, and the job that compiles it. One build serves every judge.
fn library(subject: &Subject, bare: &Bare) -> Result<Option<(String, InPlace)>> {
    let Some(library) = &bare.package.library else { return Ok(None) };
    let name = &library.name;
    let mut job = job(subject, bare, &library.path, library.edition, format!("lib{name}.rlib"))?;
    job.command.args(CHECKS).args(["--cap-lints=allow", "--crate-type=rlib", "--crate-name", name]);
    Ok(Some((name.clone(), job)))
}

fn job(
    subject: &Subject,
    bare: &Bare,
    root: &Path,
    edition: Edition,
    product: String,
) -> Result<InPlace> {
    let compiler = subject.options.compiler()?;
    let mut command = Command::new(compiler.path());
    command.arg(root).args(["--color=never", &format!("--edition={edition}")]).args(&bare.flags);
    command.arg(format!("--emit=link={product},dep-info={READ_FILES}"));
    command.envs(bare.package.variables());
    Ok(InPlace { command, product, identity: compiler.identity().to_owned() })
}
