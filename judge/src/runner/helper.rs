//! Checkers and interactors: how they are called, and what their exit means.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::excerpt;
use super::{Limits, Outcome, Program, Scratch};
use crate::error::{Context, Result, fail};
use crate::os::Exit;

/// How a helper gets its files and gives its verdict.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Convention {
    /// `INPUT OUTPUT ANSWER`; exit 0 accepts and 1 rejects.
    Testlib,
    /// `INPUT ANSWER FEEDBACK_DIR/ < OUTPUT`; exit 42 accepts and 43 rejects.
    Kattis,
}

impl Convention {
    /// Splits the convention's name off the start of `text`. Without one it is testlib's.
    pub fn split(text: &str) -> (Convention, &str) {
        let (first, rest) = text.split_once(' ').unwrap_or((text, ""));
        match first.trim_end_matches(':').to_lowercase().as_str() {
            "kattis" | "icpc" => (Convention::Kattis, rest.trim()),
            "testlib" => (Convention::Testlib, rest.trim()),
            _ => (Convention::Testlib, text),
        }
    }
}

/// A checker or an interactor.
#[derive(Clone)]
pub struct Helper {
    pub role: &'static str,
    pub program: Program,
    pub convention: Convention,
    pub limits: Limits,
}

/// Interpreters exit with 1 or 2 when a script crashes, which testlib reads as a rejection. The
/// traces that Python, Java, Node, Ruby and sh leave tell the two apart.
fn is_crash(message: &str) -> bool {
    let starts = ["  File \"", "Exception in thread", "Node.js v"];
    let parts = [
        ": can't open file",
        "(node:internal",
        "<main>'",
        ": syntax error",
        ": Syntax error",
        ": cannot open",
    ];
    // A rejection by testlib or by our library may quote anything that the solution printed.
    let is_verdict = message.starts_with("wrong ") || message.starts_with("output line ");
    !is_verdict
        && (message.lines().any(|line| starts.iter().any(|start| line.starts_with(start)))
            || parts.iter().any(|part| message.contains(part)))
}

impl Helper {
    /// The command for one case. Under Kattis's convention the caller supplies `output` as input.
    pub fn command(
        &self,
        [input, output, answer]: [&Path; 3],
        scratch: &Scratch,
    ) -> Result<Command> {
        let mut command = self.program.command();
        command.arg(input);
        match self.convention {
            Convention::Testlib => command.args([output, answer]),
            Convention::Kattis => {
                let folder = feedback(scratch);
                let _ = fs::remove_dir_all(&folder);
                fs::create_dir(&folder).at(&folder)?;
                command.args([answer, &folder.join("")])
            }
        };
        Ok(command)
    }

    /// Why the helper rejects the solution, if it does. Any other end is an error, not a verdict.
    pub fn objection(
        &self,
        outcome: &Outcome,
        logs: &[&Path],
        scratch: &Scratch,
    ) -> Result<Option<String>> {
        let message = || {
            let file = feedback(scratch).join("judgemessage.txt");
            let kattis = (self.convention == Convention::Kattis).then_some(&*file);
            let parts = kattis.iter().chain(logs).filter_map(|path| excerpt::tail(path).ok());
            self.program
                .locate(&parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n"))
        };
        let code = match (&outcome.exit, outcome.excess) {
            (&Exit::Code(code), None) => Some(code),
            _ => None,
        };
        let advice = match (self.convention, code) {
            (Convention::Testlib, Some(0)) | (Convention::Kattis, Some(42)) => return Ok(None),
            (Convention::Testlib, Some(1 | 2)) if is_crash(&message()) => "",
            (Convention::Testlib, Some(1 | 2 | 4 | 7 | 8)) | (Convention::Kattis, Some(43)) => {
                return Ok(Some(self.reason(code == Some(7), &message())));
            }
            (Convention::Testlib, Some(42 | 43)) => {
                "; for Kattis's convention, put `kattis` before it"
            }
            (Convention::Kattis, Some(0)) => {
                "; under Kattis's convention 42 accepts and 43 rejects"
            }
            _ => "",
        };
        let fault = outcome.fault(&self.limits).unwrap_or_else(|| "exit status 0".into());
        fail!(
            "{}",
            format!("the {} failed ({fault}){advice}\n{}", self.role, message()).trim_end()
        );
    }

    fn reason(&self, partial: bool, message: &str) -> String {
        let verb = if partial { "gives only points" } else { "rejects it" };
        match message {
            "" => format!("the {} {verb}", self.role),
            _ if partial || message.contains('\n') => {
                format!("the {} {verb}:\n{message}", self.role)
            }
            _ => format!("{}: {message}", self.role),
        }
    }
}

fn feedback(scratch: &Scratch) -> PathBuf {
    scratch.path().join("feedback")
}
