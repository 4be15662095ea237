//! Verdicts, and the evidence for them.

use std::path::Path;
use std::time::Duration;

use super::compare::{Difference, is_close};
use super::excerpt::{self, Excerpt};
use super::line_count::LineCount;
use super::process::Excess;
use super::{Outcome, Score};
use crate::base::error::{Context, Result};
use crate::base::os::Exit;
use crate::base::terms::{Compare, Limits, Tolerance};
use crate::base::units;

/// How many lines of a file are shown from its start.
const SHOWN: u64 = 12;

/// The titles of evidence that others look for.
pub const INPUT: &str = "input";
pub const EXPECTED: &str = "expected";
pub const OUTPUT: &str = "output";

const STACK_OVERFLOW: &str = "stack overflow";

/// What a judge says of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
    /// It ran, but there is no answer to hold its output against.
    Unchecked,
}

impl Verdict {
    pub const ALL: [Verdict; 7] = [
        Verdict::Accepted,
        Verdict::WrongAnswer,
        Verdict::TimeLimit,
        Verdict::MemoryLimit,
        Verdict::RuntimeError,
        Verdict::OutputLimit,
        Verdict::Unchecked,
    ];

    /// What judges call it.
    pub fn abbreviation(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::RuntimeError => "RE",
            Verdict::OutputLimit => "OLE",
            Verdict::Unchecked => "?",
        }
    }

    pub fn is_failure(self) -> bool {
        !matches!(self, Verdict::Accepted | Verdict::Unchecked)
    }
}

/// A verdict, with what it takes to understand it.
#[derive(Clone)]
pub struct Ruling {
    pub verdict: Verdict,
    pub exit: Exit,
    pub cpu: Duration,
    real: Duration,
    idle: Duration,
    pub memory: u64,
    /// What the checker or the interactor gave an accepted run.
    pub score: Option<Score>,
    /// One line, or a checker's message.
    pub reason: String,
    /// Titled views of the input, the output and so on.
    pub evidence: Vec<(String, Excerpt)>,
    /// Where the output first differs from the answer, if they were compared word by word.
    pub difference: Option<Difference>,
    /// The end of the solution's standard error.
    pub stderr: String,
    /// What a checked build has found out, under titles.
    pub findings: Vec<(&'static str, String)>,
    pub hints: Vec<&'static str>,
}

impl Ruling {
    /// As [`Self::on`], with standard error in the file `log`.
    pub fn on_log(outcome: &Outcome, log: &Path, limits: &Limits) -> Result<Ruling> {
        // A backtrace may follow a program's dying words.
        let bytes = if outcome.exit == Exit::Code(0) { 16 << 10 } else { 64 << 10 };
        Ok(Ruling::on(outcome, &excerpt::read_end(log, 0..u64::MAX, bytes).at(log)?, limits))
    }

    /// The ruling on how a run ended: accepted so far, if nothing went wrong.
    pub fn on(outcome: &Outcome, stderr: &str, limits: &Limits) -> Ruling {
        let says = |words| outcome.exit != Exit::Code(0) && stderr.contains(words);
        let (verdict, reason) = match (outcome.excess, outcome.fault(limits)) {
            (_, None) => (Verdict::Accepted, String::new()),
            _ if says("has overflowed its stack") => (Verdict::RuntimeError, STACK_OVERFLOW.into()),
            (Some(Excess::Time | Excess::Idle), Some(fault)) => (Verdict::TimeLimit, fault),
            (Some(Excess::Memory | Excess::Stack), Some(fault)) => (Verdict::MemoryLimit, fault),
            (Some(Excess::Output), Some(fault)) => (Verdict::OutputLimit, fault),
            _ if says("memory allocation of ") || says("std::bad_alloc") => {
                (Verdict::MemoryLimit, "an allocation failed".into())
            }
            (None, Some(fault)) if says("panicked at") => {
                (Verdict::RuntimeError, format!("panic, {fault}"))
            }
            (None, Some(fault)) => (Verdict::RuntimeError, fault),
        };
        Ruling {
            verdict,
            exit: outcome.exit.clone(),
            cpu: outcome.cpu,
            real: outcome.real,
            idle: outcome.idle,
            memory: outcome.memory,
            score: None,
            reason,
            evidence: Vec::new(),
            difference: None,
            stderr: excerpt::last_lines(stderr),
            findings: Vec::new(),
            hints: Vec::new(),
        }
    }

    /// For a solution that searches until its clock says stop: makes it TLE if its real time was
    /// over `limit`. Tells whether it was starved, that is, kept waiting for a core.
    pub fn hold_to_real_time(&mut self, limit: Duration) -> bool {
        /// Any program may wait this long to start and to end.
        const SLACK: Duration = Duration::from_millis(50);
        /// One that used less has not searched.
        const SEARCH: Duration = Duration::from_millis(10);
        let waited = self.real.saturating_sub(self.cpu + self.idle);
        let is_starved = self.cpu > SEARCH && waited > SLACK.max(self.real / 6);
        let allowed = if is_starved { limit + limit / 10 } else { limit };
        if self.real > allowed && !self.verdict.is_failure() {
            self.verdict = Verdict::TimeLimit;
            self.reason =
                format!("over {} of real time: {} ms", units::time(limit), self.real.as_millis());
            self.score = None;
        }
        is_starved && !self.verdict.is_failure()
    }

    pub fn is_stack_overflow(&self) -> bool {
        self.reason.starts_with(STACK_OVERFLOW)
    }

    pub(super) fn reject(&mut self, reason: String) {
        self.verdict = Verdict::WrongAnswer;
        self.reason = reason;
    }

    pub(super) fn leave_unchecked(&mut self, output: &Path) -> Result<()> {
        self.verdict = Verdict::Unchecked;
        self.reason = "unchecked: no answer".into();
        self.show(OUTPUT, output)
    }

    pub(super) fn show(&mut self, title: &str, path: &Path) -> Result<()> {
        self.evidence.push((title.into(), Excerpt::head(path, SHOWN).at(path)?));
        Ok(())
    }

    pub(super) fn show_difference(
        &mut self,
        compare: Compare,
        found: Difference,
        output: &Path,
        answer: &Path,
    ) -> Result<()> {
        let got = Excerpt::around(output, found.output).at(output)?;
        let expected = Excerpt::around(answer, found.answer).at(answer)?;
        let what = match found.tokens.as_ref().map(|[a, b]| (a.as_bytes(), b.as_bytes())) {
            Some((got, expected)) => {
                if got.eq_ignore_ascii_case(expected) {
                    self.hints.push("if the judge ignores case, add `//! compare: ignore-case`");
                } else if expected.contains(&b'.')
                    && is_close(got, expected, Tolerance::either(1e-6))
                {
                    self.hints.push("if the judge allows an error, add `//! compare: float 1e-6`");
                }
                let name = |token: &[u8]| match token {
                    [] => "the end of the output".to_owned(),
                    _ => format!("`{}`", excerpt::printable(token)),
                };
                format!("expected {}, got {}", name(expected), name(got))
            }
            None => "differs from the answer".to_owned(),
        };
        let mut reason = format!("line {}: {what}", got.marked_line());
        if got.is_partial() || expected.is_partial() {
            reason += &format!("; {}", LineCount::of(compare, output, answer).at(answer)?);
        }
        self.reject(reason);
        self.evidence.extend([(EXPECTED.into(), expected), (OUTPUT.into(), got)]);
        self.difference = matches!(compare, Compare::Tokens { .. }).then_some(found);
        Ok(())
    }
}
