//! From a problem to its verdicts: the bundler and the judge, joined by the problem's facts.
//!
//! ```text
//! Subject → cases::find ──────────────────────┐
//!         → solution::build → trial (helpers) → run_cases → Tally → Summary
//!         → checked_build → Examiner ─────────────────────────┘
//! ```
//!
//! Each step reads the [`Subject`], returns plain data, and tells the [`Log`] what happens meanwhile.

mod build;
mod cases;
pub mod checked_build;
mod examiner;
pub mod helpers;
mod locate;
mod log;
mod options;
mod own_errors;
mod parameters;
mod race;
mod rust_version;
mod scored;
pub mod solution;
pub mod stress;
mod subject;
mod summary;
mod tally;
mod through_c;
mod tools;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

pub use log::{Event, Log};
pub use options::{Filing, Options, ToC};
pub use scored::{Scores, Standing, output_files, outputs};
pub use subject::Subject;
pub use summary::{Status, Submission, Summary};

pub use crate::project::layout::samples_folder;

use self::examiner::Examiner;
use self::tally::Tally;
use crate::base::error::{Context, Result, fail};
use crate::judging::{self, Case, Cases, Program, Ruling, Trial};

/// Fewer cases than this run one at a time, which gives the truest times.
const MANY_CASES: usize = 100;

/// Bundles, compiles and runs every case that is chosen.
pub fn check(subject: &Subject, log: &Log) -> Result<Summary> {
    check_cases(subject, &cases::find(subject, log)?, log)
}

/// As [`check`], on the cases that were `found`.
pub fn check_cases(subject: &Subject, found: &Cases, log: &Log) -> Result<Summary> {
    let mut cases = cases::choose(&found.cases, &subject.options.chosen_cases)?;
    let left_out = found.cases.len() - cases.len();
    if is_interactive(subject)? {
        // The page's side of a dialogue is no input for an interactor.
        cases.retain(|case| judging::dialogue(case).is_none());
    }
    if scored::is_expected(subject, found)? {
        return scored::check(subject, found, &cases, log);
    }
    let mut tally = Tally::new(subject, &cases);
    let Some(race) = race::run(subject, found, &cases, &mut tally, log)? else {
        return Ok(Summary { rejected: true, ..Summary::default() });
    };
    if let Some(program) = race.program {
        let trial = match &race.examiner {
            Some(examiner) => Trial { solution: program, ..examiner.trial().clone() },
            None => trial(subject, program, found.checker.clone(), log)?,
        };
        // Where there was no race, the checked build is made once a failure needs it.
        let mut examiner = subject.options.fails_fast.then_some(race.examiner);
        let make_examiner = || Examiner::new(subject, found.checker.clone(), log).ok().flatten();
        let has_score = run_cases(subject, &trial, &cases[race.decided..], log, |case, ruling| {
            tally.enter(case, ruling, log, |ruling| {
                if let Some(examiner) = examiner.get_or_insert_with(make_examiner) {
                    examiner.explain(case, ruling);
                }
            });
        })?;
        if has_score {
            return scored::check(subject, found, &cases, log);
        }
    }
    let submission = race.submission.filter(|filed| solution::is_still_filed(filed, log));
    Ok(Summary { left_out, submission, ..tally.finish(log) })
}

fn is_interactive(subject: &Subject) -> Result<bool> {
    Ok(match (subject.facts.interactor.as_deref(), subject.samples()) {
        (Some(stated), _) => stated != "none",
        (None, Some(samples)) => helpers::usual_source(&samples, "interactor")?.is_some(),
        (None, None) => false,
    })
}

/// `solution` with its checker and interactor. `official` is the checker that came with the cases.
pub fn trial(
    subject: &Subject,
    solution: Program,
    official: Option<PathBuf>,
    log: &Log,
) -> Result<Trial> {
    let facts = &subject.facts;
    let mut trial = Trial {
        solution,
        files: subject.named_files(),
        may_use_streams: false,
        limits: facts.limits(),
        elastic_output: facts.output_limit.is_none(),
        compare: facts.comparison(),
        checker: helpers::checker(subject, official, log)?,
        interactor: helpers::jury(subject, "interactor", facts.interactor.as_deref(), log)?,
        scored: facts.lower_is_better.is_some() || subject.tools.is_some(),
    };
    if let Some(tools) = &subject.tools {
        tools::appoint(subject, tools, &mut trial, log)?;
    }
    if trial.interactor.is_some() && !trial.files.names().is_empty() {
        fail!("an interactor talks over the standard streams; drop `input-file` and `output-file`");
    }
    Ok(trial)
}

/// Runs `cases` under `trial`, and hands each ruling to `take`, in their order. It stops at one with
/// a score, and then tells so.
fn run_cases(
    subject: &Subject,
    trial: &Trial,
    cases: &[&Case],
    log: &Log,
    mut take: impl FnMut(&Case, Ruling),
) -> Result<bool> {
    let jobs = match subject.options.jobs {
        Some(jobs) => jobs,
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
    let stop = judging::in_order(cases.len(), jobs, &subject.cache(), judge, |index, ruling| {
        if ruling.score.is_some() {
            return ControlFlow::Break(());
        }
        take(cases[index], ruling);
        announce(index + 1);
        ControlFlow::Continue(())
    })?;
    Ok(stop.is_some())
}

/// How many threads can run at once.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// The working folder.
pub fn here() -> Result<PathBuf> {
    std::env::current_dir().at(Path::new("."))
}
