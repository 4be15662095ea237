//! A solution in conversation with an interactor.
//!
//! The tool stands between the two. That gives it the transcript, spares either a broken pipe, and
//! lets it tell who ended first: neither sees the end of its input before the other's end is noted.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, mpsc};
use std::time::Duration;

use super::process::{Tick, file_size, run_within};
use super::transcript::Transcript;
use super::{Excerpt, Helper, Outcome, Scratch};
use crate::base::error::{Context, Result};
use crate::base::os::Usage;
use crate::base::terms::Limits;

/// How long the end of a stream is held back while its writer lives on.
const GRACE: Duration = Duration::from_millis(500);

pub const SOLUTION: &str = "solution";
pub const INTERACTOR: &str = "interactor";

/// How a conversation went.
pub struct Interaction {
    pub solution: Outcome,
    pub stderr: PathBuf,
    /// The interactor's reason to reject. When it is given, the solution's own end does not count.
    pub objection: Option<String>,
    /// The interactor's standard error.
    pub interactor_log: PathBuf,
    pub transcript: Excerpt,
}

/// Runs the two commands against each other. Whichever goes wrong first decides.
pub fn interact(
    (solution, limits): (Command, &Limits),
    (interactor, helper): (Command, &Helper),
    scratch: &Scratch,
) -> Result<Interaction> {
    let (solution_input, to_solution) = io::pipe().context("pipe")?;
    let (interactor_input, to_interactor) = io::pipe().context("pipe")?;
    let conversation = Conversation::default();
    let failed_first = OnceLock::new();
    let blame = |party| {
        failed_first.get_or_init(|| party);
        conversation.stop.store(true, Relaxed);
    };
    let (solution, objection) = std::thread::scope(|scope| {
        let objection = scope.spawn(super::inherit(|| {
            let pipes = (interactor_input, to_solution);
            conversation.run(INTERACTOR, interactor, &helper.limits, pipes, scratch, |ended| {
                let objection =
                    ended.and_then(|(outcome, log)| helper.objection(&outcome, &[&log], scratch));
                if !matches!(objection, Ok(None)) {
                    blame(INTERACTOR);
                }
                objection
            })
        }));
        let pipes = (solution_input, to_interactor);
        let solution = conversation.run(SOLUTION, solution, limits, pipes, scratch, |ended| {
            if !ended.as_ref().is_ok_and(|(outcome, _)| outcome.fault(limits).is_none()) {
                blame(SOLUTION);
            }
            ended
        });
        (solution, objection.join().expect("the interactor's thread does not panic"))
    });
    let (solution, stderr) = solution?;
    let objection = if failed_first.get() == Some(&INTERACTOR) { objection? } else { None };
    let transcript = conversation.transcript.into_inner().expect("no relay panics").excerpt();
    let interactor_log = scratch.path().join(log_name(INTERACTOR));
    Ok(Interaction { solution, stderr, objection, interactor_log, transcript })
}

fn log_name(party: &str) -> String {
    format!("{party}.err")
}

/// What both parties share.
#[derive(Default)]
struct Conversation {
    transcript: Mutex<Transcript>,
    /// Rises whenever a party works or speaks. While it rises, neither is idle.
    activity: AtomicU64,
    /// Ends both parties.
    stop: AtomicBool,
    ended_first: OnceLock<&'static str>,
    /// The last look at the interactor.
    interactor: Mutex<Usage>,
}

impl Conversation {
    /// Judges each moment of `party`. A standstill is only the time of whoever holds things up.
    fn clock(&self, party: &'static str) -> impl FnMut(&Usage) -> Tick {
        let mut last_activity = 0;
        move |usage| {
            if party == INTERACTOR {
                *self.interactor.lock().expect("no clock panics") = *usage;
            }
            self.activity.fetch_add(usage.busy.into(), Relaxed);
            let activity = self.activity.load(Relaxed);
            let stands_still = std::mem::replace(&mut last_activity, activity) == activity;
            if self.stop.load(Relaxed) {
                Tick::Stop
            } else if stands_still && self.holds_up(party) {
                Tick::Idle
            } else {
                Tick::Active
            }
        }
    }

    /// Whether it is the fault of `party` that nothing happens.
    fn holds_up(&self, party: &'static str) -> bool {
        if let Some(&ended) = self.ended_first.get() {
            return party != ended;
        }
        let interactor = *self.interactor.lock().expect("no clock panics");
        let interactors_turn = match (interactor.waits_for_pipe, interactor.waits_for_clock) {
            (true, false) => false,
            (false, true) => true,
            // Where the system does not tell, the interactor owes a reply to the last query.
            _ => self.transcript.lock().expect("no relay panics").last_speaker() == Some(SOLUTION),
        };
        interactors_turn == (party == INTERACTOR)
    }

    /// Runs one party. `conclude` gets its outcome and its standard error before the other party
    /// can notice that it has gone.
    fn run<T>(
        &self,
        party: &'static str,
        mut command: Command,
        limits: &Limits,
        (input, to_other): (PipeReader, PipeWriter),
        scratch: &Scratch,
        conclude: impl FnOnce(Result<(Outcome, PathBuf)>) -> T,
    ) -> T {
        let (concluded, conclusion) = mpsc::channel::<()>();
        let said = &AtomicU64::new(0);
        std::thread::scope(|scope| {
            let run = || {
                let (from_party, stdout) = io::pipe().context("pipe")?;
                let (log, log_file) = scratch.create(&log_name(party))?;
                command.stdin(input).stdout(stdout).stderr(log_file);
                scope.spawn(move || {
                    self.relay(party, from_party, &to_other, said);
                    let _ = conclusion.recv_timeout(GRACE);
                });
                let written = || said.load(Relaxed) + file_size(&log);
                Ok((run_within(command, limits, self.clock(party), written)?, log))
            };
            let ended = run();
            self.ended_first.get_or_init(|| party);
            let result = conclude(ended);
            drop(concluded);
            result
        })
    }

    /// Passes on all that `party` says. Once the other has gone, it still listens.
    fn relay(
        &self,
        party: &'static str,
        mut from: PipeReader,
        mut to: &PipeWriter,
        said: &AtomicU64,
    ) {
        let mut buffer = [0; 16 << 10];
        loop {
            let bytes = match from.read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok(0) | Err(_) => return,
                Ok(count) => &buffer[..count],
            };
            said.fetch_add(bytes.len() as u64, Relaxed);
            self.activity.fetch_add(1, Relaxed);
            self.transcript.lock().expect("no relay panics").record(party, bytes);
            let _ = to.write_all(bytes);
        }
    }
}
