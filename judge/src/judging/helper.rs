//! Checkers and interactors: how they are called, and what their exit means.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::excerpt;
use super::{Outcome, Program, Score, Scratch};
use crate::base::error::{Context, Result, fail};
use crate::base::os::Exit;
use crate::base::terms::Limits;

/// The folder in which a Kattis validator leaves its notes.
const FEEDBACK: &str = "feedback";

/// The file in that folder with the input for another run of the solution.
const NEXT_PASS: &str = "nextpass.in";

/// How a helper gets its files and gives its verdict.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Convention {
    /// `INPUT OUTPUT ANSWER`; exit 0 accepts and 1 rejects.
    Testlib,
    /// `INPUT ANSWER FEEDBACK_DIR/ < OUTPUT`; exit 42 accepts and 43 rejects.
    Kattis,
    /// A heuristic contest's `vis INPUT OUTPUT` or `tester COMMAND`; it rejects with a message and a score of 0.
    AtCoder,
}

impl Convention {
    /// Splits the convention's name off the start of `text`. Without one it is testlib's.
    pub fn split(text: &str) -> (Convention, &str) {
        let (first, rest) = text.split_once(' ').unwrap_or((text, ""));
        match first.trim_end_matches(':').to_lowercase().as_str() {
            "kattis" | "icpc" => (Convention::Kattis, rest.trim()),
            "atcoder" => (Convention::AtCoder, rest.trim()),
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
    /// A Kattis validator's own arguments.
    pub flags: Vec<String>,
    pub limits: Limits,
    /// Whether testlib's points are a score, and not a failure to get them all.
    pub takes_points: bool,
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
    /// Forgets what the helper noted on earlier cases. Its notes last through a case's passes.
    pub fn begin_case(&self, scratch: &Scratch) -> Result<()> {
        if self.convention == Convention::Kattis {
            scratch.create_folder(FEEDBACK)?;
        }
        Ok(())
    }

    /// The command for one pass. Under Kattis's convention the caller supplies `output` as input.
    pub fn command(&self, [input, output, answer]: [&Path; 3], scratch: &Scratch) -> Command {
        let feedback = feedback(scratch, "");
        let files: &[&Path] = match self.convention {
            Convention::Testlib => &[input, output, answer],
            Convention::Kattis => &[input, answer, &feedback],
            Convention::AtCoder => &[input, output],
        };
        let files = files.iter().map(|file| file.as_os_str());
        let arguments: Vec<_> = files.chain(self.flags.iter().map(OsStr::new)).collect();
        let mut command = self.program.command_with(&arguments);
        if self.convention == Convention::AtCoder && Path::new(command.get_program()).is_absolute()
        {
            // It draws each case into a file of its working folder.
            let folder = command.get_current_dir().unwrap_or(scratch.path()).to_owned();
            command.current_dir(folder);
        }
        command
    }

    /// Whether the helper has asked for another run of the solution.
    pub fn wants_next_pass(&self, scratch: &Scratch) -> bool {
        self.convention == Convention::Kattis && feedback(scratch, NEXT_PASS).is_file()
    }

    /// Takes the input of that run, if there is one, out of the helper's way.
    pub fn next_pass(&self, scratch: &Scratch) -> Result<Option<PathBuf>> {
        if !self.wants_next_pass(scratch) {
            return Ok(None);
        }
        let input = scratch.path().join(NEXT_PASS);
        fs::rename(feedback(scratch, NEXT_PASS), &input).at(&input)?;
        Ok(Some(input))
    }

    /// The files with what the helper has said: `logs`, and a validator's message.
    fn messages(&self, logs: &[&Path], scratch: &Scratch) -> Vec<PathBuf> {
        let is_kattis = self.convention == Convention::Kattis;
        let message = is_kattis.then(|| feedback(scratch, "judgemessage.txt"));
        message.into_iter().chain(logs.iter().map(PathBuf::from)).collect()
    }

    /// The end of what the helper has said.
    pub fn message(&self, logs: &[&Path], scratch: &Scratch) -> String {
        let parts = self.messages(logs, scratch).into_iter().flat_map(|path| excerpt::tail(&path));
        self.program.locate(&parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n"))
    }

    /// The score that the helper has given: in Kattis's file, as testlib's points, or as `Score = N`.
    pub fn score(&self, logs: &[&Path], scratch: &Scratch) -> Option<Score> {
        let stated = match self.convention {
            Convention::Kattis => fs::read_to_string(feedback(scratch, "score.txt")).ok(),
            _ => self.message(logs, scratch).strip_prefix("points ").map(String::from),
        };
        let stated = stated.and_then(|text| text.split_whitespace().next()?.parse().ok());
        stated.or_else(|| self.messages(logs, scratch).iter().find_map(|path| Score::last_in(path)))
    }

    /// Why the helper rejects the solution, if it does. Any other end is an error, not a verdict.
    pub fn objection(
        &self,
        outcome: &Outcome,
        logs: &[&Path],
        scratch: &Scratch,
    ) -> Result<Option<String>> {
        let message = || self.message(logs, scratch);
        let code = match (&outcome.exit, outcome.excess) {
            (&Exit::Code(code), None) => Some(code),
            _ => None,
        };
        let advice = match (self.convention, code) {
            (Convention::Testlib, Some(0)) | (Convention::Kattis, Some(42)) => return Ok(None),
            (Convention::Testlib, Some(7)) if self.takes_points => return Ok(None),
            // Some testers end so when they reject.
            (Convention::AtCoder, Some(1))
                if self.role == "interactor" && !is_crash(&message()) =>
            {
                return Ok(Some(self.reason(false, &message())));
            }
            (Convention::AtCoder, Some(0)) => {
                let is_zero = self.score(logs, scratch) == Some(Score::default());
                let message = message();
                let rejects = is_zero && message.lines().count() > 1;
                return Ok(rejects.then(|| self.reason(false, &message)));
            }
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
        scratch.ensure_room()?;
        fail!(
            "{}",
            format!("the {} failed ({fault}){advice}\n{}", self.role, message()).trim_end()
        );
    }

    fn reason(&self, partial: bool, message: &str) -> String {
        let verb = if partial {
            "gives only points, which `//! score: high` takes for a score"
        } else {
            "rejects it"
        };
        match message {
            "" => format!("the {} {verb}", self.role),
            _ if partial || message.contains('\n') => {
                format!("the {} {verb}:\n{message}", self.role)
            }
            _ => format!("{}: {message}", self.role),
        }
    }
}

fn feedback(scratch: &Scratch, file: &str) -> PathBuf {
    scratch.path().join(FEEDBACK).join(file)
}
