//! The bundle and the checked build, side by side.
//!
//! One thread bundles and compiles the solution as its judge would. Meanwhile this one makes the
//! checked build, which takes a fraction of that time, and lets it run the cases. If it does not
//! compile, or fails and is sure of every verdict, the bundle's compiler is called off.

use super::examiner::Examiner;
use super::tally::Tally;
use super::{Event, Log, Subject, Submission, solution};
use crate::base::error::Result;
use crate::judging::{BuildError, Cancel, Case, Cases, Program, inherit};
use crate::project::facts::Language;

/// How things stand when both have ended.
pub struct Race {
    /// The bundle's program, unless every case is decided.
    pub program: Option<Program>,
    pub submission: Option<Submission>,
    pub examiner: Option<Examiner>,
    /// How many of the first cases have their verdict in the tally.
    pub decided: usize,
}

/// `None` if the solution does not compile. Unless the subject is to fail fast, the bundle runs alone.
pub fn run(
    subject: &Subject,
    found: &Cases,
    cases: &[&Case],
    tally: &mut Tally,
    log: &Log,
) -> Result<Option<Race>> {
    let ready = Cancel::default();
    let moot = Cancel::default();
    let (solution, ahead) = std::thread::scope(|scope| {
        let solution = scope.spawn(inherit(|| {
            let solution = moot.cover(|| solution::build(subject, log));
            ready.set();
            solution
        }));
        let ahead = look_ahead(subject, found, cases, tally, &ready, log);
        match &ahead {
            Ok((_, decided)) if *decided > 0 && *decided == cases.len() => moot.set(),
            Err(BuildError::Rejected(messages)) => {
                if subject.options.is_watched {
                    moot.set()
                } else {
                    moot.abandon()
                }
                log.tell(Event::Rejected(messages));
            }
            _ => {}
        }
        (solution.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), ahead)
    });

    if let Err(BuildError::Rejected(_)) = ahead {
        return solution::unfile(subject).map(|()| None);
    }
    let solution = solution?;
    let program = match solution.program {
        Ok(_) | Err(BuildError::Tool(_)) if moot.is_set() => None,
        program => match log.unless_rejected(program)? {
            Some(program) => Some(program),
            None => return Ok(None),
        },
    };
    let (examiner, decided) = log.unless_rejected(ahead)?.unwrap_or_default();
    Ok(Some(Race { program, submission: solution.submission, examiner, decided }))
}

/// The checked build, and how many cases it has decided by the time that the bundle is `ready`.
fn look_ahead(
    subject: &Subject,
    found: &Cases,
    cases: &[&Case],
    tally: &mut Tally,
    ready: &Cancel,
    log: &Log,
) -> Result<(Option<Examiner>, usize), BuildError> {
    if !subject.options.fails_fast {
        return Ok((None, 0));
    }
    let examiner = Examiner::new(subject, found.checker.clone(), log)?;
    // Where the file to paste is C, only the whole way gives one.
    let facts = &subject.facts;
    let may_decide = facts.language.map_or(facts.judge().has_rust, |one| one == Language::Rust);
    let decided = match &examiner {
        Some(examiner) => {
            let enter = |case: &Case, ruling| tally.enter(case, ruling, log, |_| ());
            examiner.look_ahead(cases, ready, may_decide, log, enter)
        }
        None => 0,
    };
    Ok((examiner, decided))
}
