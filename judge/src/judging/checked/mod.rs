//! Running a case on a build with checks, to learn why it fails.
//!
//! Such a build is not optimised, so its time and memory mean nothing, and it may panic where the
//! judge's build goes on. What it adds is the cause: an overflow or a failed `debug_assert!`, the
//! user's own calls, the output of `debug!`, and the part of the input that was being answered.

mod focus;
mod part;
pub mod probe;
mod stderr;

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use stderr::Panic;

use super::excerpt::{last_lines, read_end};
use super::ruling::OUTPUT;
use super::{Case, Ruling, Scratch, Trial, Verdict, file_size};
use crate::base::error::{Context, Result};
use crate::base::os::Exit;
use crate::base::terms::Limits;
use crate::base::units::MIB;
use focus::Focus;

/// Larger inputs and outputs are not traced, as that takes longer than the rest of their run.
const TRACED_BYTES: u64 = 4 * MIB;

/// How much of the end of standard error is read. Backtraces are long.
const LOG_BYTES: u64 = 256 << 10;

const CALLS_SHOWN: usize = 5;

/// Time to print backtraces, which are slow.
const BACKTRACE_TIME: Duration = Duration::from_secs(2);

/// A checked build, under the rules of the solution.
pub struct Checked {
    pub trial: Trial,
    /// The folders of the user's own sources.
    pub own: Vec<PathBuf>,
}

/// How the checked build did on a case.
pub struct Diagnosis {
    /// With the evidence narrowed to the `focus`, and without backtraces.
    pub ruling: Ruling,
    pub panic: Option<Panic>,
    /// The user's own calls when it stopped, the innermost first.
    calls: Vec<String>,
    focus: Option<Focus>,
}

impl Checked {
    /// Runs `case` for at most `time`.
    pub fn examine(&self, case: &Case, time: Duration, scratch: &Scratch) -> Result<Diagnosis> {
        let diagnosis = self.run(case, time, None, scratch)?;
        let is_own = |panic: &Panic| {
            stderr::file_and_line(&panic.place).is_some_and(|(file, _)| self.is_own(file))
        };
        match &diagnosis.panic {
            Some(panic) if !is_own(panic) => {
                self.run(case, time + BACKTRACE_TIME, Some(("RUST_BACKTRACE", "1")), scratch)
            }
            _ => Ok(diagnosis),
        }
    }

    /// Runs `case` for `time`, and then has the probe tell where it is.
    pub fn sample(&self, case: &Case, time: Duration, scratch: &Scratch) -> Result<Diagnosis> {
        let delay = time.as_millis().to_string();
        let limit = if cfg!(target_os = "linux") { time + BACKTRACE_TIME } else { time };
        let mut diagnosis = self.run(case, limit, Some(("GOISHI_SAMPLE_MS", &delay)), scratch)?;
        if diagnosis.ruling.exit == Exit::Code(probe::SAMPLED) {
            diagnosis.ruling.verdict = Verdict::TimeLimit;
        }
        Ok(diagnosis)
    }

    fn is_own(&self, file: &Path) -> bool {
        let file = std::path::absolute(file).unwrap_or_default();
        self.own.iter().any(|folder| file.starts_with(folder))
    }

    fn run(
        &self,
        case: &Case,
        time: Duration,
        variable: Option<(&str, &str)>,
        scratch: &Scratch,
    ) -> Result<Diagnosis> {
        let stem = scratch.path().join("solution");
        let mut trial = self.trial.clone();
        let Limits { memory, stack, .. } = trial.limits;
        // A recursion without end is to overflow the stack before it fills the memory.
        trial.limits = Limits {
            time,
            idle: time + Limits::IDLE_SLACK,
            stack: stack.min(memory),
            memory: 2 * memory + 128 * MIB,
            ..trial.limits
        };
        if let Some((name, value)) = variable {
            trial.solution.set_variable(name, value.as_ref());
        }
        fs::remove_file(stem.with_extension("trace")).ok();
        if trial.interactor.is_none() && file_size(&case.input) <= TRACED_BYTES {
            trial.solution.set_variable("GOISHI_TRACE", stem.as_ref());
        }
        let mut ruling = trial.judge(case, scratch)?;

        let is_placed = ruling.difference.is_some() || ruling.verdict != Verdict::WrongAnswer;
        let is_small = file_size(&stem.with_extension("out")) <= TRACED_BYTES;
        let focus = (ruling.verdict.is_failure() && is_placed && is_small)
            .then(|| Focus::find(case, &stem, ruling.difference.as_ref()))
            .flatten();
        let path = stem.with_extension("err");
        let read = |range: Range<u64>| {
            let text = read_end(&path, range, LOG_BYTES).at(&path);
            text.map(|text| trial.solution.locate(&text))
        };
        let log = read(focus.as_ref().map_or(0..u64::MAX, |focus| focus.errors.clone()))?;
        ruling.stderr = last_lines(stderr::before_backtraces(&log));
        if let Some(focus) = &focus {
            focus.narrow(&mut ruling);
        }
        let panic = Panic::in_log(&log).filter(|_| ruling.verdict == Verdict::RuntimeError);
        let calls = stderr::own_calls(&log, |file| self.is_own(file));
        Ok(Diagnosis { ruling, panic, calls, focus })
    }
}

impl Diagnosis {
    /// Whether the judge's build would get the same verdict, if it runs the same code.
    pub fn is_conclusive(&self, limits: &Limits) -> bool {
        let Ruling { verdict, cpu, memory, score, .. } = &self.ruling;
        let is_sure = match verdict {
            Verdict::Accepted | Verdict::WrongAnswer | Verdict::Unchecked => true,
            Verdict::RuntimeError => self.panic.as_ref().is_some_and(Panic::is_unconditional),
            _ => false,
        };
        is_sure && score.is_none() && *cpu <= limits.time && *memory <= limits.memory
    }

    /// The user's own line that has led to the panic, if there was one.
    pub fn place_of_panic(&self) -> Option<&str> {
        let call = self.calls.first().and_then(|call| call.rsplit_once(" at "));
        Some(call.map_or(&self.panic.as_ref()?.place, |(_, place)| place))
    }

    /// The failing test alone, if the input has several.
    pub fn test_alone(&self) -> Option<&[u8]> {
        self.focus.as_ref()?.alone.as_deref()
    }

    /// Its own ruling, with all that it has found.
    pub fn into_ruling(self) -> Ruling {
        let mut ruling = self.ruling.clone();
        self.explain(&mut ruling);
        ruling
    }

    /// Adds what it has found to the `ruling` on the judge's build.
    pub fn explain(self, ruling: &mut Ruling) {
        let checked = self.ruling;
        let ends_alike = match ruling.verdict {
            // An optimiser may make a loop of a recursion.
            Verdict::TimeLimit => {
                checked.verdict == Verdict::TimeLimit || checked.is_stack_overflow()
            }
            _ if ruling.is_stack_overflow() => checked.is_stack_overflow(),
            _ => checked.reason == ruling.reason,
        };
        let message = |panic: Option<Panic>| panic.map(|panic| panic.message);
        let is_alike =
            ends_alike && message(Panic::in_log(&ruling.stderr)) == message(self.panic.clone());
        if is_alike {
            // A program that is stopped loses what it has buffered, but a checked build has no buffer.
            let has_output = |one: &Ruling| one.evidence.iter().any(|(title, _)| title == OUTPUT);
            if has_output(&checked) || !has_output(ruling) {
                ruling.evidence = checked.evidence;
            }
            ruling.stderr = checked.stderr;
        } else if self.panic.is_some() {
            ruling.findings.push(("with checks on, it panics", checked.stderr));
            if let Some(focus) = &self.focus {
                focus.add_to(ruling);
            }
        } else if !checked.is_stack_overflow() && ruling.stderr.is_empty() {
            ruling.stderr = checked.stderr;
        }
        if (is_alike || self.panic.is_some()) && !self.calls.is_empty() {
            let title = match ruling.verdict {
                _ if self.panic.is_some() => "your calls, the innermost first",
                Verdict::TimeLimit => "it was busy in",
                _ if ruling.is_stack_overflow() => "the stack is filled by",
                _ => "it ended in",
            };
            ruling
                .findings
                .push((title, self.calls[..self.calls.len().min(CALLS_SHOWN)].join("\n")));
        }
    }
}
