//! From a problem to its verdicts: the bundler and the runner, joined by the problem's facts.

mod build;
mod locate;

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

pub use build::{Built, Workshop};

use crate::bundle::{self, Problem, Project};
use crate::error::{Context, Result, Shown, fail};
use crate::facts::Facts;
use crate::runner::{self, Case, Cases, Program, Ruling, Trial, Verdict};

/// What the user asked for, over what the problem's header says.
#[derive(Clone, Default)]
pub struct Request {
    /// Header keys and their values.
    pub facts: Vec<(String, String)>,
    pub options: bundle::Options,
    pub rustc: Option<PathBuf>,
    /// A program to judge instead of the bundle.
    pub command: Option<String>,
    /// A folder to take the cases from instead of the samples.
    pub cases: Option<PathBuf>,
    /// How many cases to run at a time.
    pub jobs: Option<usize>,
    /// Whether to write the bundle to the folder of submissions.
    pub submit: bool,
}

impl Request {
    /// The header of `problem`, with the flags laid over it.
    pub fn facts(&self, problem: Option<&Problem>) -> Result<Facts> {
        let mut facts =
            problem.map_or(Ok(Facts::default()), |problem| Facts::read(&problem.path))?;
        for (key, value) in &self.facts {
            facts.set(key, value).context(format_args!("--{key}"))?;
        }
        Ok(facts)
    }
}

/// Something that happened on the way, for the caller to show.
pub enum Event<'a> {
    /// Work on a problem begins.
    Begun(&'a str, &'a Facts),
    /// What the tool is doing at the moment.
    Progress(String),
    Warning(String),
    /// The solution cannot be bundled or compiled, for these reasons.
    Rejected(&'a str),
    Judged {
        case: &'a Case,
        ruling: &'a Ruling,
        all: &'a [Case],
    },
}

/// Whoever follows the work.
pub type Observer<'a> = &'a mut dyn FnMut(Event);

/// How a problem did.
#[derive(Default)]
pub struct Summary {
    /// Whether the solution did not compile.
    pub rejected: bool,
    pub verdicts: BTreeMap<Verdict, u64>,
    /// The bundle and its file.
    pub submission: Option<(String, PathBuf)>,
}

/// The exit status, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    Failed = 1,
    /// The tool could not do its job, or had nothing to check.
    Undecided = 2,
}

impl Summary {
    pub fn status(&self) -> Status {
        if self.rejected || self.verdicts.keys().any(|verdict| verdict.is_failure()) {
            Status::Failed
        } else if self.verdicts.contains_key(&Verdict::Accepted) {
            Status::Passed
        } else {
            Status::Undecided
        }
    }
}

/// The folder of a problem's cases and helpers.
pub fn samples_folder(project: &Project, name: &str) -> PathBuf {
    project.root.join("samples").join(name)
}

/// A solution that is ready to run.
pub struct Ready {
    pub trial: Trial,
    /// Absent when the solution is a command.
    pub built: Option<Built>,
}

impl Ready {
    /// Judges one case. Panics point at the user's files.
    pub fn judge(&self, case: &Case, scratch: &runner::Scratch) -> Result<Ruling> {
        let mut ruling = self.trial.judge(case, scratch)?;
        ruling.stderr = self.locate(&ruling.stderr);
        Ok(ruling)
    }

    /// `text`, with places in the bundle turned into places in the sources.
    pub fn locate(&self, text: &str) -> String {
        self.built.as_ref().map_or_else(|| text.into(), |built| locate::places(text, &built.bundle))
    }
}

impl Workshop<'_> {
    /// The solution, or `None` if it does not compile.
    pub fn ready(&mut self) -> Result<Option<Ready>> {
        let (solution, built) = match &self.request.command {
            Some(line) => (Program::parse(line, &[here()?], false)?, None),
            None => match self.solution()? {
                Ok(built) => (Program::at(built.executable.clone()), Some(built)),
                Err(messages) => {
                    (self.observe)(Event::Rejected(&messages));
                    return Ok(None);
                }
            },
        };
        let trial = Trial {
            solution,
            limits: self.facts.limits(),
            elastic_output: self.facts.output_limit.is_none(),
            compare: self.facts.compare.unwrap_or_default(),
        };
        Ok(Some(Ready { trial, built }))
    }

    /// Bundles, compiles and runs every case.
    pub fn check(&mut self) -> Result<Summary> {
        let Cases { cases, .. } = self.cases()?;
        let Some(ready) = self.ready()? else {
            return Ok(Summary { rejected: true, ..Summary::default() });
        };
        let mut verdicts = BTreeMap::new();
        let progress = |index: usize| {
            let case = cases.get(index)?;
            Some(Event::Progress(format!(
                "running {} ({} of {})",
                case.name,
                index + 1,
                cases.len()
            )))
        };
        progress(0).map(&mut *self.observe);
        runner::in_order(
            cases.len(),
            self.request.jobs.unwrap_or(1),
            &self.cache(),
            |index, scratch| {
                ready
                    .judge(&cases[index], scratch)
                    .context(format_args!("case {}", cases[index].name))
            },
            |index, ruling| {
                *verdicts.entry(ruling.verdict).or_default() += 1;
                (self.observe)(Event::Judged { case: &cases[index], ruling: &ruling, all: &cases });
                progress(index + 1).map(&mut *self.observe);
                ControlFlow::<()>::Continue(())
            },
        )?;
        let submission = ready.built.and_then(|built| Some((built.bundle.text, built.submitted?)));
        Ok(Summary { rejected: false, verdicts, submission })
    }

    fn cases(&mut self) -> Result<Cases> {
        let folder = match (&self.request.cases, self.samples()) {
            (Some(folder), _) if !folder.is_dir() => fail!("{}: no such folder", Shown(folder)),
            (Some(folder), _) => folder.canonicalize().at(folder)?,
            (None, Some(samples)) => samples,
            (None, None) => fail!("name a problem, or a folder of cases with --cases DIR"),
        };
        let found = Cases::find(&folder)?;
        for stray in &found.strays {
            self.warn(format!("{} has no input beside it", Shown(stray)));
        }
        if found.cases.is_empty() {
            self.warn(format!("{} holds no case (CASE.in with CASE.out)", Shown(&folder)));
        }
        let files = found.cases.iter().flat_map(|case| case.answer.iter().chain([&case.input]));
        self.inputs.extend(files.cloned().chain([folder]));
        Ok(found)
    }
}

/// The working folder.
pub fn here() -> Result<PathBuf> {
    std::env::current_dir().at(Path::new("."))
}
