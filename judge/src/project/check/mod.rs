//! From a problem to its verdicts: the bundler and the judge, joined by the problem's facts.
//!
//! ```text
//! Subject → cases::find ─────────────────────┐
//!         → solution::build → trial (helpers) → run_cases → Summary
//! ```
//!
//! Each step reads the [`Subject`], returns plain data, and tells the [`Log`] what happens meanwhile.

mod build;
mod cases;
pub mod helpers;
mod locate;
mod log;
mod options;
mod own_errors;
mod scores;
pub mod solution;
mod subject;
mod summary;
mod through_c;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

pub use log::{Event, Log};
pub use options::{Filing, Options, ToC};
pub use scores::{Standing, Total};
pub use subject::Subject;
pub use summary::{Status, Submission, Summary};

pub use crate::project::layout::samples_folder;

use self::scores::Scoreboard;
use crate::base::cache::hash;
use crate::base::error::{Context, Result, fail};
use crate::judging::{self, Case, Cases, Program, Ruling, Trial};

/// Fewer cases than this run one at a time, which gives the truest times.
const MANY_CASES: usize = 100;

/// Bundles, compiles and runs every case that is chosen.
pub fn check(subject: &Subject, log: &Log) -> Result<Summary> {
    let Cases { cases: all, checker, heuristic, .. } = cases::find(subject, log)?;
    let cases = cases::choose(&all, &subject.options.chosen_cases)?;
    let Some(solution) = log.unless_rejected(solution::build(subject, log))? else {
        return Ok(Summary { rejected: true, ..Summary::default() });
    };
    let mut trial = trial(subject, solution.program, checker, log)?;
    trial.scored |= heuristic;

    let mut summary = Summary { left_out: all.len() - cases.len(), ..Summary::default() };
    let mut scoreboard = scoreboard(subject)?;
    let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
    run_cases(subject, &trial, &cases, log, |case, ruling| {
        *summary.verdicts.entry(ruling.verdict).or_default() += 1;
        let standing = ruling.score.map(|score| scoreboard.enter(case, score));
        log.tell(Event::Judged { case, ruling: &ruling, standing, width });
    })?;
    summary.total = scoreboard.total(cases.len());
    summary.submission = solution.submission.filter(|filed| solution::is_still_filed(filed, log));
    Ok(summary)
}

/// `solution` with its checker and interactor. `official` is the checker that came with the cases.
pub fn trial(
    subject: &Subject,
    solution: Program,
    official: Option<PathBuf>,
    log: &Log,
) -> Result<Trial> {
    let facts = &subject.facts;
    let trial = Trial {
        solution,
        files: subject.named_files(),
        limits: facts.limits(),
        elastic_output: facts.output_limit.is_none(),
        compare: facts.comparison(),
        checker: helpers::checker(subject, official, log)?,
        interactor: helpers::jury(subject, "interactor", facts.interactor.as_deref(), log)?,
        scored: facts.lower_is_better.is_some(),
    };
    if trial.interactor.is_some() && !trial.files.names().is_empty() {
        fail!("an interactor talks over the standard streams; drop `input-file` and `output-file`");
    }
    Ok(trial)
}

/// Runs `cases` under `trial`, and hands each ruling to `take`, in their order.
fn run_cases(
    subject: &Subject,
    trial: &Trial,
    cases: &[&Case],
    log: &Log,
    mut take: impl FnMut(&Case, Ruling),
) -> Result<()> {
    let has_answers = cases.iter().any(|case| case.answer.is_some());
    let jobs = match subject.options.jobs {
        Some(jobs) => jobs,
        // Solutions to scored problems use all of their time on every case.
        None if trial.scored || (trial.checker.is_some() && !has_answers) => cores(),
        None if cases.len() < MANY_CASES => 1,
        None => cores().min(4),
    };
    let announce = |index: usize| {
        if let Some(case) = cases.get(index) {
            log.progress(format!("running {} ({} of {})", case.name, index + 1, cases.len()));
        }
    };
    let judge = |index: usize, scratch: &_| {
        let case = cases[index];
        trial.judge(case, scratch).context(format_args!("case {}", case.name))
    };
    announce(0);
    judging::in_order(cases.len(), jobs, &subject.cache(), judge, |index, ruling| {
        take(cases[index], ruling);
        announce(index + 1);
        ControlFlow::<()>::Continue(())
    })?;
    Ok(())
}

fn scoreboard(subject: &Subject) -> Result<Scoreboard> {
    let owner = match subject.problem() {
        Ok((_, problem)) => problem.name.clone(),
        Err(_) => hash(cases::folder(subject)?),
    };
    let folder = subject.cache().join("goishi-scores").join(owner);
    let scoreboard = Scoreboard::new(folder, subject.facts.lower_is_better == Some(true));
    if subject.options.forgets_best {
        scoreboard.forget()?;
    }
    Ok(scoreboard)
}

/// How many threads can run at once.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// The working folder.
pub fn here() -> Result<PathBuf> {
    std::env::current_dir().at(Path::new("."))
}
