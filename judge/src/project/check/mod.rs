//! From a problem to its verdicts: the bundler and the runner, joined by the problem's facts.

mod build;
mod cases;
mod helpers;
mod locate;
mod own_errors;
mod pitfalls;
mod scores;
mod session;
mod solution;
mod through_c;

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub use build::Built;
pub use scores::{Standing, Total};
pub use session::Session;

pub use crate::project::layout::samples_folder;

use self::scores::Scoreboard;
use crate::base::cache::hash;
use crate::base::error::{Context, Result, fail};
use crate::judging::{self, Case, Cases, Compiler, NamedFiles, Program, Ruling, Trial, Verdict};
use crate::project::facts::{Facts, Flags};

/// Fewer cases than this run one at a time, which gives the truest times.
const MANY_CASES: usize = 100;

/// What the user asked for, over what the problem's header says.
#[derive(Default)]
pub struct Request {
    /// Header keys and their values.
    pub flags: Flags,
    /// Whether to build with checks and local-only code.
    pub debug: bool,
    pub rustc: Option<PathBuf>,
    /// A program to judge instead of the bundle.
    pub command: Option<String>,
    /// A folder to take the cases from instead of the samples.
    pub cases: Option<PathBuf>,
    /// The cases to run; all, if none is named.
    pub chosen_cases: Vec<String>,
    /// How many cases to run at a time.
    pub jobs: Option<usize>,
    /// Whether to drop the best scores so far.
    pub forgets_best: bool,
    pub filing: Filing,
    pub to_c: ToC,
    /// What `rustc` has proved to be.
    pub found_compiler: OnceLock<Result<Compiler>>,
}

/// What a command does to the file to paste.
#[derive(Clone, Copy, Default)]
pub enum Filing {
    #[default]
    None,
    /// Keeps it current, with the choices of the last test unless flags make others.
    KeepChoices,
    /// Puts its own bundle there.
    Replace,
}

/// When a command takes the solution on to C.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum ToC {
    #[default]
    Never,
    /// If `language` says so.
    IfStated,
    /// Also if it says nothing, and the judge has no Rust.
    IfNeeded,
    /// Likewise, but with overflow checks, since `usize` is narrower there.
    Checked,
}

impl Request {
    pub fn compiler(&self) -> Result<&Compiler> {
        let found = self.found_compiler.get_or_init(|| Compiler::find(self.rustc.as_deref()));
        found.as_ref().map_err(Clone::clone)
    }

    /// Does `work` while the compiler is asked for its version, and waits for both.
    pub fn while_finding_compiler<T>(&self, work: impl FnOnce() -> T) -> T {
        std::thread::scope(|scope| {
            if self.command.is_none() {
                scope.spawn(|| drop(self.compiler()));
            }
            work()
        })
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
        standing: Option<Standing>,
        /// The length of the longest name among the cases.
        width: usize,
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
    /// How many cases `--case` left out.
    pub left_out: usize,
    pub total: Option<Total>,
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
    /// Whether it passed, and not only on chosen cases.
    pub fn is_full_pass(&self) -> bool {
        self.status() == Status::Passed && self.left_out == 0
    }

    pub fn status(&self) -> Status {
        if self.rejected || self.verdicts.keys().any(|verdict| verdict.is_failure()) {
            Status::Failed
        } else if self.total.is_some() && self.verdicts.contains_key(&Verdict::Unchecked) {
            // A checker that scores other outputs has most likely rejected this one.
            Status::Undecided
        } else if self.verdicts.contains_key(&Verdict::Accepted) {
            Status::Passed
        } else {
            Status::Undecided
        }
    }
}

impl Session<'_> {
    /// The solution, or `None` if it does not compile.
    pub fn program(&mut self) -> Result<Option<(Program, Option<Built>)>> {
        Ok(Some(match &self.request.command {
            Some(line) => (self.command(line, &[here()?], &self.named_files())?, None),
            None => match self.solution()? {
                Ok(built) => (built.program(), Some(built)),
                Err(messages) => {
                    (self.observe)(Event::Rejected(&messages));
                    return Ok(None);
                }
            },
        }))
    }

    /// The files that the problem has in place of the standard streams.
    pub fn named_files(&self) -> NamedFiles {
        NamedFiles { input: self.facts.input_file.clone(), output: self.facts.output_file.clone() }
    }

    /// The solution with its checker and interactor, or `None` if it does not compile.
    /// `official` is the checker that came with the cases.
    pub fn trial(&mut self, official: Option<PathBuf>) -> Result<Option<(Trial, Option<Built>)>> {
        let Some((solution, built)) = self.program()? else { return Ok(None) };
        let trial = Trial {
            solution,
            files: self.named_files(),
            limits: self.facts.limits(),
            elastic_output: self.facts.output_limit.is_none(),
            compare: self.facts.comparison(),
            checker: self.checker(official)?,
            interactor: self.jury("interactor", self.facts.interactor.clone())?,
            scored: self.facts.lower_is_better.is_some(),
        };
        if trial.interactor.is_some() && !trial.files.names().is_empty() {
            fail!(
                "an interactor talks over the standard streams; drop `input-file` and `output-file`"
            );
        }
        Ok(Some((trial, built)))
    }

    /// Bundles, compiles and runs every case that is chosen.
    pub fn check(&mut self) -> Result<Summary> {
        let Cases { cases: all, checker, heuristic, .. } = self.cases()?;
        let cases = cases::choose(&all, &self.request.chosen_cases)?;
        let Some((mut trial, built)) = self.trial(checker)? else {
            return Ok(Summary { rejected: true, ..Summary::default() });
        };
        trial.scored |= heuristic;
        let mut summary = self.run_cases(&trial, &cases)?;
        summary.left_out = all.len() - cases.len();
        summary.submission = built.and_then(|built| self.submission(built));
        Ok(summary)
    }

    fn run_cases(&mut self, trial: &Trial, cases: &[&Case]) -> Result<Summary> {
        let has_answers = cases.iter().any(|case| case.answer.is_some());
        let jobs = match self.request.jobs {
            Some(jobs) => jobs,
            // Solutions to scored problems use all of their time on every case.
            None if trial.scored || (trial.checker.is_some() && !has_answers) => cores(),
            None if cases.len() < MANY_CASES => 1,
            None => cores().min(4),
        };
        let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
        let progress = |index: usize| {
            let name = &cases.get(index)?.name;
            Some(Event::Progress(format!("running {name} ({} of {})", index + 1, cases.len())))
        };
        let judge = |index: usize, scratch: &_| {
            let case = cases[index];
            trial.judge(case, scratch).context(format_args!("case {}", case.name))
        };
        let mut summary = Summary::default();
        let mut scoreboard = self.scoreboard()?;
        progress(0).map(&mut *self.observe);
        judging::in_order(cases.len(), jobs, &self.cache(), judge, |index, ruling| {
            *summary.verdicts.entry(ruling.verdict).or_default() += 1;
            let case = cases[index];
            let standing = ruling.score.map(|score| scoreboard.enter(case, score));
            (self.observe)(Event::Judged { case, ruling: &ruling, standing, width });
            progress(index + 1).map(&mut *self.observe);
            ControlFlow::<()>::Continue(())
        })?;
        summary.total = scoreboard.total(cases.len());
        Ok(summary)
    }

    fn scoreboard(&self) -> Result<Scoreboard> {
        let owner = match self.subject() {
            Ok((_, problem)) => problem.name.clone(),
            Err(_) => hash(self.cases_folder()?),
        };
        let folder = self.cache().join("goishi-scores").join(owner);
        let scoreboard = Scoreboard::new(folder, self.facts.lower_is_better == Some(true));
        if self.request.forgets_best {
            scoreboard.forget()?;
        }
        Ok(scoreboard)
    }
}

/// How many threads can run at once.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// The working folder.
pub fn here() -> Result<PathBuf> {
    std::env::current_dir().at(Path::new("."))
}
