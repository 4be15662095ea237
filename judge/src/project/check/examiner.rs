//! What the checked build is used for: to fail early, and to say why.
//!
//! While the bundle compiles, the checked build runs the cases. A wrong answer or a plain panic of
//! its is the bundle's too, and is told at once. Anything else is left to the bundle, and the first
//! failures of that are run again on the checked build, for their cause.

use std::path::PathBuf;
use std::time::Duration;

use super::{Log, Subject, checked_build};
use crate::base::error::Result;
use crate::judging::checked::{Checked, Diagnosis};
use crate::judging::{BuildError, Cancel, Case, Ruling, Scratch, Trial, Verdict, file_size};

/// Larger cases are looked at only after the others, and only while the bundle is not ready.
const SMALL_BYTES: u64 = 64 << 10;

/// Cases beyond this are never looked at: even preparing and comparing them would hold up the test.
const LARGE_BYTES: u64 = 32 << 20;

/// The CPU time for small cases once the bundle is ready, so that a quick compile, or none, does
/// not hide an overflow on a sample.
const GRACE: Duration = Duration::from_millis(100);

/// What a case counts for at least, out of the grace.
const LEAST_CHARGE: Duration = Duration::from_millis(10);

/// A run that takes longer may be watching the clock, and then does worse unoptimised.
const CONCLUSIVE_TIME: Duration = Duration::from_millis(400);

/// How long the cause of a failure is looked for, and an overflow in a case without an answer.
const FAILURE_TIME: Duration = Duration::from_secs(3);
const UNCHECKED_TIME: Duration = Duration::from_secs(1);

/// Where the user has asked for large cases, they get the time limit so many times over.
const PATIENCE: u32 = 5;

/// A checked build, and a place to run it.
pub struct Examiner {
    checked: Checked,
    is_faithful: bool,
    scratch: Scratch,
    /// Whether a case has proved too large for it. It then stands aside.
    is_outrun: bool,
    is_patient: bool,
}

impl Examiner {
    /// `None` if there is no checked build. `official` is the checker that came with the cases.
    pub fn new(
        subject: &Subject,
        official: Option<PathBuf>,
        log: &Log,
    ) -> Result<Option<Examiner>, BuildError> {
        if subject.options.command.is_some() || subject.options.debug {
            return Ok(None);
        }
        let Some(build) = checked_build::build(subject, log)? else { return Ok(None) };
        let trial = super::trial(subject, build.program, official, log)?;
        Ok(Some(Examiner {
            checked: Checked { trial, own: checked_build::own_folders(subject)? },
            is_faithful: build.is_faithful,
            scratch: Scratch::new(&subject.cache())?,
            is_outrun: false,
            is_patient: subject.options.is_patient,
        }))
    }

    /// The rules of the problem.
    pub fn trial(&self) -> &Trial {
        &self.checked.trial
    }

    /// Runs `cases` until the bundle is `ready`. If `may_decide`, it hands to `take` the rulings on
    /// the first of them, as soon as it is sure of all up to one that fails, and tells how many.
    pub fn look_ahead(
        &self,
        cases: &[&Case],
        ready: &Cancel,
        may_decide: bool,
        log: &Log,
        mut take: impl FnMut(&Case, Ruling),
    ) -> usize {
        let mut order: Vec<_> = (0..cases.len()).collect();
        order.sort_by_cached_key(|&index| size(cases[index]).max(SMALL_BYTES));
        let mut sure: Vec<Option<Ruling>> = cases.iter().map(|_| None).collect();
        let mut taken = 0;
        let mut grace = GRACE;
        let mut has_warned = false;
        for index in order {
            let case = cases[index];
            let Some(diagnosis) = self.examine_early(case, ready, &mut grace) else { break };
            let is_conclusive = diagnosis.is_conclusive(&self.trial().limits)
                && diagnosis.ruling.cpu < CONCLUSIVE_TIME;
            if let Some(panic) = diagnosis.panic.as_ref().filter(|_| !is_conclusive && !has_warned)
            {
                has_warned = true;
                log.warn(format!(
                    "{}: {} (case {}, with checks on)",
                    diagnosis.place_of_panic().unwrap_or_default(),
                    panic.message,
                    case.name
                ));
            }
            if is_conclusive && self.is_faithful && may_decide {
                sure[index] = Some(diagnosis.into_ruling());
            }
            let run = || sure[taken..].iter().map_while(Option::as_ref);
            if taken > 0 || run().any(|ruling| ruling.verdict.is_failure()) {
                while let Some(ruling) = sure.get_mut(taken).and_then(Option::take) {
                    take(cases[taken], ruling);
                    taken += 1;
                }
            }
        }
        taken
    }

    /// `None` once there is no more time. A helper's fault is left for the bundle's run to tell.
    fn examine_early(
        &self,
        case: &Case,
        ready: &Cancel,
        grace: &mut Duration,
    ) -> Option<Diagnosis> {
        if size(case) > LARGE_BYTES {
            return None;
        }
        let examine = |time| self.checked.examine(case, time, &self.scratch).ok();
        if let Some(diagnosis) = ready.cover(|| examine(FAILURE_TIME)) {
            return Some(diagnosis);
        }
        if !ready.is_set() || !is_small(case) || grace.is_zero() {
            return None;
        }
        let diagnosis = examine(*grace)?;
        *grace = grace.saturating_sub(diagnosis.ruling.cpu.max(LEAST_CHARGE));
        (diagnosis.ruling.verdict != Verdict::TimeLimit).then_some(diagnosis)
    }

    /// What the checked build makes of a case on which the bundle got `ruling`.
    pub fn diagnose(&mut self, case: &Case, ruling: &Ruling) -> Option<Diagnosis> {
        let time = match ruling.verdict {
            _ if self.is_outrun || size(case) > LARGE_BYTES => return None,
            Verdict::Accepted | Verdict::OutputLimit => return None,
            Verdict::TimeLimit => {
                // Time to read the input, and to get well into the work.
                let time = Duration::from_millis(200 + file_size(&case.input) / 4000);
                return self.checked.sample(case, time.min(FAILURE_TIME), &self.scratch).ok();
            }
            _ if self.is_patient => PATIENCE * self.trial().limits.time,
            Verdict::Unchecked => UNCHECKED_TIME,
            _ => FAILURE_TIME,
        };
        let diagnosis = self.checked.examine(case, time, &self.scratch).ok()?;
        self.is_outrun = diagnosis.ruling.verdict == Verdict::TimeLimit;
        Some(diagnosis)
    }

    /// Adds the cause to the bundle's `ruling` on `case`, as far as it can be found.
    pub fn explain(&mut self, case: &Case, ruling: &mut Ruling) {
        if let Some(diagnosis) = self.diagnose(case, ruling) {
            diagnosis.explain(ruling);
            if self.is_outrun {
                ruling
                    .hints
                    .push("the case is too large for the quick checks; --debug runs them all");
            }
        }
    }
}

fn size(case: &Case) -> u64 {
    file_size(&case.input) + case.answer.as_deref().map_or(0, file_size)
}

fn is_small(case: &Case) -> bool {
    size(case) <= SMALL_BYTES
}
