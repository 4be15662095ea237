//! Building the solution, and handing it to the owner of the files to paste.

use super::build::{self, Attempt, Built, Order};
use super::{Filing, Log, Subject, Submission, checked_build, helpers, through_c};
use crate::base::cache::Inputs;
use crate::base::error::{Context, Result};
use crate::judging::{BuildError, Program};
use crate::project::facts::newest_edition;
use crate::project::recipe::Recipe;
use crate::project::submit::Submissions;

const DEBUG_FLAGS: [&str; 3] = ["-Coverflow-checks", "-Cdebug-assertions", "-Cdebuginfo=1"];

/// What is to be judged.
pub struct Solution {
    /// An error here leaves a file to paste if the compiler was only called off.
    pub program: Result<Program, BuildError>,
    /// The file to paste, if it holds the very text of that program.
    pub submission: Option<Submission>,
    /// The bundle, unless a command is judged.
    pub text: Option<String>,
}

/// The solution as one file, for its judge's compiler and within its limit.
pub fn text(subject: &Subject, log: &Log) -> Result<String, BuildError> {
    let recipe = subject.recipe()?;
    let wants_c = through_c::is_wanted(subject, log);
    let bundle = build::make(subject, recipe, log)?.0?;
    build::admit(recipe, &bundle, log)?;
    if wants_c { through_c::text(subject, &bundle, log) } else { Ok(bundle.text) }
}

/// The command to judge; or else the compiled bundle, whose file to paste is kept current.
pub fn build(subject: &Subject, log: &Log) -> Result<Solution> {
    if let Some(line) = &subject.options.command {
        return Ok(Solution {
            program: helpers::command_to_judge(subject, line, log),
            submission: None,
            text: None,
        });
    }
    let toolchain = through_c::toolchain(subject, log)?;
    let mut flags = subject.facts.rustc_flags();
    if subject.options.debug {
        flags.extend(DEBUG_FLAGS.map(String::from));
    }
    if toolchain.is_some() {
        // The native build is not run, but tells the solution's own errors from what C lacks.
        flags.push("--emit=metadata".to_owned());
    }
    let order = Order { name: subject.name, flags: &flags };
    let attempt = build::build(subject, &order, recipe(subject)?, log)?;
    let submission = file(subject, &attempt)?;
    let (built, toolchain) = match (attempt.result, toolchain) {
        (Ok(built), Some(toolchain)) => (built, toolchain),
        (result, None) => {
            return Ok(Solution {
                program: result.map(|built| built.program()),
                submission,
                text: attempt.text,
            });
        }
        (Err(error), Some(_)) => {
            return Ok(Solution { program: Err(error), submission: None, text: None });
        }
    };

    // The C goes beside the bundle's file, or else no older C stays.
    let bundle = &built.bundle;
    let in_c = through_c::program(subject, &toolchain, bundle, flags, log);
    let text = in_c.as_ref().ok().map(|(text, _)| text.clone());
    let (project, problem) = subject.problem()?;
    let submissions = Submissions::of(project);
    let path = submissions.c_path(&problem.name);
    let is_filed = submission.is_some();
    if is_filed {
        submissions.publish_c(problem, &attempt.inputs, &bundle.text, text.as_deref()).at(&path)?;
    }
    Ok(Solution {
        program: in_c.map(|(_, executable)| Built { executable, ..built }.program()),
        submission: text.filter(|_| is_filed).map(|text| Submission { text, path }),
        text: attempt.text,
    })
}

/// The subject's recipe, in an edition that the compiler knows.
fn recipe(subject: &Subject) -> Result<Recipe> {
    let recipe = subject.recipe()?;
    let known = newest_edition(subject.options.compiler()?.minor_version());
    match subject.facts.edition {
        None if Some(known) < recipe.plan().edition => {
            recipe.with(subject.problem()?.0, "edition", &known.to_string())
        }
        _ => Ok(recipe.clone()),
    }
}

/// Makes `attempt` the file to paste, or else sees to it that the one there is current.
fn file(subject: &Subject, attempt: &Attempt) -> Result<Option<Submission>> {
    let (project, problem) = subject.problem()?;
    let submissions = Submissions::of(project);
    let path = submissions.path(&problem.name);
    let choices = attempt.recipe.choices();
    let replaces = match subject.options.filing {
        Filing::None => return Ok(None),
        _ if subject.options.debug || !subject.options.parameters.is_empty() => false,
        Filing::Replace => true,
        Filing::KeepChoices => {
            !subject.recipe()?.choices().is_empty() || submissions.flags(problem) == choices
        }
    };
    if !replaces {
        submissions.refresh(project, std::slice::from_ref(problem)).at(&path)?;
        return Ok(None);
    }
    let text = attempt.text.clone();
    submissions.publish(problem, &choices, &attempt.inputs, text.as_deref()).at(&path)?;
    Ok(text.map(|text| Submission { text, path }))
}

/// Sees to it that a solution that has proved not to compile has no file to paste.
pub(super) fn unfile(subject: &Subject) -> Result<()> {
    let (project, problem) = subject.problem()?;
    let submissions = Submissions::of(project);
    let inputs =
        Inputs::of(checked_build::own_sources(subject)?.into_iter().filter(|path| path.is_file()));
    let published = submissions.publish(problem, &subject.recipe()?.choices(), &inputs, None);
    published.at(&submissions.path(&problem.name))
}

/// Whether the file still holds what was judged. If not, `log` is told.
pub(super) fn is_still_filed(submission: &Submission, log: &Log) -> bool {
    let holds = std::fs::read(&submission.path).is_ok_and(|now| now == submission.text.as_bytes());
    if !holds {
        log.warn("the sources changed during the test; test again for the file to paste".into());
    }
    holds
}
