//! One solution on one case.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::compare::{Compare, Difference, is_close};
use super::excerpt::{self, Excerpt};
use super::process::{Excess, file_size};
use super::tidy::{Mend, tidy};
use super::{Case, Limits, Outcome, Program, Scratch, capture};
use crate::error::{Context, Result};

/// How many lines of a file are shown from its start.
const SHOWN: usize = 12;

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
    pub fn is_failure(self) -> bool {
        !matches!(self, Verdict::Accepted | Verdict::Unchecked)
    }
}

/// A verdict, with what it takes to understand it.
pub struct Ruling {
    pub verdict: Verdict,
    pub cpu: Duration,
    pub memory: u64,
    /// One line, or a checker's message.
    pub reason: String,
    /// Titled views of the input, the output and so on.
    pub evidence: Vec<(&'static str, Excerpt)>,
    /// The end of the solution's standard error.
    pub stderr: String,
    pub hints: Vec<&'static str>,
}

impl Ruling {
    /// The ruling on how a run ended: accepted so far, if nothing went wrong.
    pub fn on(outcome: &Outcome, stderr: String, limits: &Limits) -> Ruling {
        let says = |words| outcome.exit != crate::os::Exit::Code(0) && stderr.contains(words);
        let (verdict, reason) = match (outcome.excess, outcome.fault(limits)) {
            (_, None) => (Verdict::Accepted, String::new()),
            _ if says("has overflowed its stack") => {
                (Verdict::RuntimeError, "stack overflow".into())
            }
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
        let (cpu, memory) = (outcome.cpu, outcome.memory);
        Ruling { verdict, cpu, memory, reason, evidence: Vec::new(), stderr, hints: Vec::new() }
    }

    fn show(&mut self, title: &'static str, path: &Path) -> Result<()> {
        self.evidence.push((title, Excerpt::head(path, SHOWN).at(path)?));
        Ok(())
    }

    fn show_difference(&mut self, found: Difference, output: &Path, answer: &Path) -> Result<()> {
        let got = Excerpt::around(output, found.output).at(output)?;
        let expected = Excerpt::around(answer, found.answer).at(answer)?;
        let what = match found.tokens.as_ref().map(|[a, b]| (a.as_bytes(), b.as_bytes())) {
            Some((got, expected)) => {
                if got.eq_ignore_ascii_case(expected) {
                    self.hints.push("if the judge ignores case, add `//! compare: ignore-case`");
                } else if expected.contains(&b'.') && is_close(got, expected, 1e-6) {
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
        self.verdict = Verdict::WrongAnswer;
        self.reason = format!("line {}: {what}", got.marked_line());
        self.evidence.extend([("expected", expected), ("output", got)]);
        Ok(())
    }
}

/// A solution, and the rules that it is judged by.
#[derive(Clone)]
pub struct Trial {
    pub solution: Program,
    pub limits: Limits,
    /// Whether the limit on output grows by twice the size of each case's answer.
    pub elastic_output: bool,
    pub compare: Compare,
}

impl Trial {
    /// Runs the solution on `case`. An error is a fault of the tool or a helper, not a verdict.
    pub fn judge(&self, case: &Case, scratch: &Scratch) -> Result<Ruling> {
        let exact = self.compare == Compare::Exact;
        let mend = Mend { trailing_spaces: !exact, ..Mend::ALL };
        let input = tidy(&case.input, mend, scratch, "input")?;
        let mend = Mend { last_newline: !exact, ..mend };
        let answer =
            case.answer.as_ref().map(|path| tidy(path, mend, scratch, "answer")).transpose()?;
        let mut limits = self.limits;
        if self.elastic_output {
            limits.output += 2 * file_size(answer.as_ref().unwrap_or(&input));
        }

        let mut ruling = self.run(&input, answer.as_deref(), &limits, scratch)?;
        if ruling.verdict != Verdict::Accepted {
            ruling.evidence.insert(0, ("input", Excerpt::head(&input, SHOWN).at(&input)?));
        }
        if ruling.verdict.is_failure() && input != case.input {
            let spaces_kept =
                tidy(&case.input, Mend { trailing_spaces: false, ..Mend::ALL }, scratch, "spaced")?;
            if file_size(&spaces_kept) > file_size(&input) {
                ruling
                    .hints
                    .push("the input lost its trailing spaces; `//! compare: exact` keeps them");
            }
        }
        Ok(ruling)
    }

    /// A command that starts the solution.
    pub fn command(&self) -> Command {
        let mut command = self.solution.command();
        command.env("RUST_BACKTRACE", "0");
        command
    }

    fn run(
        &self,
        input: &Path,
        answer: Option<&Path>,
        limits: &Limits,
        scratch: &Scratch,
    ) -> Result<Ruling> {
        let run = capture(self.command(), Some(input), limits, scratch, "solution")?;
        let mut ruling =
            Ruling::on(&run.outcome, excerpt::tail(&run.stderr).at(&run.stderr)?, limits);
        if let (Verdict::Accepted, Some(answer)) = (ruling.verdict, answer) {
            let mend = Mend { trailing_spaces: self.compare == Compare::Lines, ..Mend::LINE_ENDS };
            let output = tidy(&run.stdout, mend, scratch, "output")?;
            if let Some(difference) = self.compare.files(&output, answer).at(answer)? {
                ruling.show_difference(difference, &output, answer)?;
            }
        } else if ruling.verdict == Verdict::Accepted {
            (ruling.verdict, ruling.reason) = (Verdict::Unchecked, "unchecked: no answer".into());
            ruling.show("output", &run.stdout)?;
        } else if file_size(&run.stdout) > 0 {
            ruling.show("output", &run.stdout)?;
        }
        Ok(ruling)
    }
}
