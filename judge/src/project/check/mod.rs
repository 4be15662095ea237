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
mod memo;
mod options;
mod own_errors;
mod scores;
pub mod solution;
pub mod stress;
mod subject;
mod summary;
mod tally;
mod through_c;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

pub use log::{Event, Log};
pub use options::{Filing, Options, ToC};
pub use scores::{Standing, Total};
pub use subject::Subject;
pub use summary::{Status, Submission, Summary};

pub use crate::project::layout::samples_folder;

use self::examiner::Examiner;
use self::tally::Tally;
use crate::base::error::{Context, Result, fail};
use crate::judging::{self, BuildError, Cancel, Case, Cases, Program, Ruling, Trial};
use crate::project::facts::Language;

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
    let mut tally = Tally::new(subject, &cases)?;
    let (solution, early) = race(subject, found, &cases, &mut tally, log);
    let solution = solution?;
    let rejected = Summary { rejected: true, ..Summary::default() };
    if let Err(BuildError::Rejected(_)) = early {
        solution.submission.iter().try_for_each(|filed| solution::withdraw(subject, filed))?;
        return Ok(rejected);
    }
    let decided = early.as_ref().map_or(0, |early| early.decided);
    let is_moot = decided > 0 && decided == cases.len();
    if !is_moot || matches!(solution.program, Err(BuildError::Rejected(_))) {
        let Some(program) = log.unless_rejected(solution.program)? else { return Ok(rejected) };
        let mut examiner = log.unless_rejected(early)?.and_then(|early| early.examiner);
        let mut trial = match &examiner {
            Some(examiner) => Trial { solution: program, ..examiner.trial().clone() },
            None => trial(subject, program, found.checker.clone(), log)?,
        };
        trial.scored |= found.heuristic;
        let mut is_sought = subject.options.fails_fast;
        run_cases(subject, &trial, &cases[decided..], log, |case, ruling| {
            tally.enter(case, ruling, log, |ruling| {
                if trial.scored && !ruling.verdict.is_failure() {
                    return;
                }
                if !std::mem::replace(&mut is_sought, true) {
                    examiner = Examiner::new(subject, found.checker.clone(), log).ok().flatten();
                }
                examiner.iter_mut().for_each(|examiner| examiner.explain(case, ruling));
            });
        })?;
    }
    let submission = solution.submission.filter(|filed| solution::is_still_filed(filed, log));
    Ok(Summary { left_out, submission, ..tally.finish(log) })
}

/// What the checked build has done while the bundle compiled.
#[derive(Default)]
struct Early {
    examiner: Option<Examiner>,
    /// How many of the first cases have their verdict.
    decided: usize,
}

/// Builds the solution, and meanwhile lets the checked build look ahead. If that leaves nothing for
/// the bundle to decide, its compiler is called off.
fn race(
    subject: &Subject,
    found: &Cases,
    cases: &[&Case],
    tally: &mut Tally,
    log: &Log,
) -> (Result<solution::Solution>, Result<Early, BuildError>) {
    if !subject.options.fails_fast {
        return (solution::build(subject, log), Ok(Early::default()));
    }
    // The file to paste is then the C, which only the whole way gives.
    let may_be_c =
        subject.facts.language.map_or(!subject.facts.judge().has_rust, |one| one == Language::C);
    let ready = Cancel::default();
    let moot = Cancel::default();
    let mut look_ahead = || {
        let examiner = Examiner::new(subject, found.checker.clone(), log)?;
        let Some(ahead) = examiner.as_ref().filter(|one| !one.trial().scored && !found.heuristic)
        else {
            return Ok(Early { examiner, decided: 0 });
        };
        let enter = |case: &Case, ruling| tally.enter(case, ruling, log, |_| ());
        let decided = ahead.look_ahead(cases, &ready, !may_be_c, log, enter);
        Ok(Early { examiner, decided })
    };
    std::thread::scope(|scope| {
        let solution = scope.spawn(judging::inherit(|| {
            let solution = moot.cover(|| solution::build(subject, log));
            ready.set();
            solution
        }));
        let early = look_ahead();
        match &early {
            Ok(early) if early.decided > 0 && early.decided == cases.len() => moot.set(),
            Err(BuildError::Rejected(messages)) => {
                moot.set();
                log.tell(Event::Rejected(messages));
            }
            _ => {}
        }
        (solution.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), early)
    })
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
    let trial = Trial {
        solution,
        files: subject.named_files(),
        may_use_streams: false,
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

/// How many threads can run at once.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// The working folder.
pub fn here() -> Result<PathBuf> {
    std::env::current_dir().at(Path::new("."))
}
