//! Replaying the dialogue on an interactive problem's page, for want of an interactor.
//!
//! The page gives the two sides apart. The solution gets more of the judge's side whenever it waits.
//! As long as it says what the page says, those are the true replies. Once it asks anything else they
//! are not, and nothing that follows can be held against it.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use super::interact::{INTERACTOR, SOLUTION};
use super::process::{Excess, Tick, file_size, run_within};
use super::transcript::Transcript;
use super::{Case, Mend, Ruling, Scratch, Trial, Verdict, tidy_bytes};
use crate::base::error::{Context, Result};
use crate::base::os::Usage;
use crate::base::terms::Limits;

/// How long a solution may wait for a reply to a question that it has not sent.
const PATIENCE: Duration = Duration::from_secs(1);

/// What a final answer starts with, on nearly every judge.
const ANSWER: char = '!';

/// The file with the solution's side of `case`, if that is a dialogue.
pub fn dialogue(case: &Case) -> Option<PathBuf> {
    Some(case.input.with_extension("dialogue")).filter(|path| path.is_file())
}

fn read(path: &Path) -> Result<String> {
    let bytes = fs::read(path).and_then(|bytes| tidy_bytes(&bytes, Mend::SAVED)).at(path)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn speeches(text: &str) -> Vec<&str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect()
}

/// Rules on the solution of `trial`, given the judge's side in `input` and its own in `dialogue`.
pub fn replay(trial: &Trial, input: &Path, dialogue: &Path, scratch: &Scratch) -> Result<Ruling> {
    let replies = read(input)?;
    let script = read(dialogue)?;
    let script = speeches(&script);
    let opens_with_question = script.len() > 1 && !script[0].starts_with(ANSWER);
    let (mut ruling, said) = converse(trial, &speeches(&replies), opens_with_question, scratch)?;

    let said = speeches(&said);
    let is_same = |(a, b): &(&&str, &&str)| {
        let words = |line: &str| line.split_whitespace().collect::<String>().to_lowercase();
        words(a) == words(b) && a.split_whitespace().count() == b.split_whitespace().count()
    };
    let shared = said.iter().zip(&script).take_while(is_same).count();
    match (said.get(shared), script.get(shared)) {
        (Some(got), Some(wanted)) if got.starts_with(ANSWER) && wanted.starts_with(ANSWER) => {
            ruling.reject(format!(
                "after the page's own questions: expected `{wanted}`, got `{got}`"
            ));
        }
        (Some(got), Some(wanted)) => {
            ruling.verdict = Verdict::Unchecked;
            ruling.reason = format!("unchecked: it says `{got}` where the page has `{wanted}`");
            ruling.stderr.clear();
            ruling.hints =
                vec!["other questions need an interactor: `cargo judge new NAME --interactor`"];
        }
        _ if ruling.verdict.is_failure() => {}
        (Some(got), None) => ruling.reject(format!("it says `{got}` after the dialogue's end")),
        (None, Some(wanted)) => ruling.reject(format!("it ends before it says `{wanted}`")),
        (None, None) => {}
    }
    Ok(ruling)
}

/// Runs the solution on `replies`. Gives the ruling on its end, and all that it said.
fn converse(
    trial: &Trial,
    replies: &[&str],
    must_ask: bool,
    scratch: &Scratch,
) -> Result<(Ruling, String)> {
    let (stdout, stdout_file) = scratch.create("solution.out")?;
    let (stderr, stderr_file) = scratch.create("solution.err")?;
    let (stdin, mut to_solution) = io::pipe().context("pipe")?;
    let mut command = trial.solution.command();
    command.stdin(stdin).stdout(stdout_file).stderr(stderr_file);
    let mut from_solution = fs::File::open(&stdout).at(&stdout)?.take(1 << 20);
    let mut said = Vec::new();
    let mut transcript = Transcript::default();
    let mut listen = |transcript: &mut Transcript| {
        let start = said.len();
        from_solution.read_to_end(&mut said).ok();
        transcript.record(SOLUTION, &said[start..]);
        !said.is_empty()
    };

    // A thread does the writing, which would block if the solution stopped reading.
    let (sender, lines) = mpsc::channel::<String>();
    std::thread::spawn(move || {
        lines.iter().try_for_each(|line| to_solution.write_all(line.as_bytes()))
    });
    let mut sender = Some(sender);
    let mut given = 0;
    let tick = |usage: &Usage| {
        let has_spoken = listen(&mut transcript);
        if usage.busy {
            return Tick::Active;
        }
        // The last line at least is a reply, and so has to be earned. Long inputs go in strides.
        let allowed = replies.len().saturating_sub(usize::from(must_ask && !has_spoken));
        let due = &replies[given..allowed.min(given + 1 + given / 16)];
        if given == replies.len() {
            sender = None;
        }
        for line in due.iter().map(|reply| format!("{reply}\n")) {
            transcript.record(INTERACTOR, line.as_bytes());
            sender.as_ref().map(|sender| sender.send(line));
        }
        given += due.len();
        if due.is_empty() { Tick::Idle } else { Tick::Active }
    };
    let limits = Limits { idle: PATIENCE, ..trial.limits };
    let outcome = run_within(command, &limits, tick, || file_size(&stdout) + file_size(&stderr))?;
    listen(&mut transcript);

    let mut ruling = Ruling::on_log(&outcome, &stderr, &limits)?;
    if outcome.excess == Some(Excess::Idle) {
        ruling.hints.push("it waits for a reply before it has asked; is each line flushed?");
    }
    ruling.evidence.push(("transcript".into(), transcript.excerpt()));
    Ok((ruling, super::printable(&said)))
}
