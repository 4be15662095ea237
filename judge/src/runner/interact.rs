//! A solution in conversation with an interactor.
//!
//! The tool stands between the two. That gives it the transcript, spares either a broken pipe, and
//! lets it tell who ended first: neither sees the end of its input before the other's end is noted.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, mpsc};
use std::time::Duration;

use super::process::{Signals, file_size, supervise};
use super::transcript::Transcript;
use super::{Excerpt, Helper, Limits, Outcome, Scratch};
use crate::error::{Context, Result};

/// How long the end of a stream is held back while its writer lives on.
const GRACE: Duration = Duration::from_millis(500);

const SOLUTION: &str = "solution";
const INTERACTOR: &str = "interactor";

/// How a conversation went.
pub struct Interaction {
    pub solution: Outcome,
    pub stderr: PathBuf,
    /// The interactor's reason to reject. When it is given, the solution's own end does not count.
    pub objection: Option<String>,
    pub transcript: Excerpt,
}

/// Runs the two commands against each other. Whichever goes wrong first decides.
pub fn interact(
    (solution, limits): (Command, &Limits),
    (interactor, helper): (Command, &Helper),
    scratch: &Scratch,
) -> Result<Interaction> {
    let (to_solution, to_interactor) = (io::pipe().context("pipe")?, io::pipe().context("pipe")?);
    let table = Table { scratch, signals: Signals::default(), transcript: Mutex::default() };
    let failed_first = OnceLock::new();
    let blame = |party| {
        failed_first.get_or_init(|| party);
        table.signals.stop.store(true, Relaxed);
    };
    let (solution, objection) = std::thread::scope(|scope| {
        let objection = scope.spawn(|| {
            let pipes = (to_interactor.0, to_solution.1);
            table.seat(INTERACTOR, interactor, &helper.limits, pipes, |ended| {
                let objection =
                    ended.and_then(|(outcome, log)| helper.objection(&outcome, &[&log], scratch));
                if !matches!(objection, Ok(None)) {
                    blame(INTERACTOR);
                }
                objection
            })
        });
        let solution =
            table.seat(SOLUTION, solution, limits, (to_solution.0, to_interactor.1), |ended| {
                if !ended.as_ref().is_ok_and(|(outcome, _)| outcome.fault(limits).is_none()) {
                    blame(SOLUTION);
                }
                ended
            });
        (solution, objection.join().expect("the interactor's thread does not panic"))
    });
    let (solution, stderr) = solution?;
    let objection = if failed_first.get() == Some(&INTERACTOR) { objection? } else { None };
    let transcript = table.transcript.into_inner().expect("no relay panics").excerpt();
    Ok(Interaction { solution, stderr, objection, transcript })
}

/// What both parties share.
struct Table<'a> {
    scratch: &'a Scratch,
    signals: Signals,
    transcript: Mutex<Transcript>,
}

impl Table<'_> {
    /// Runs one party. `conclude` gets its outcome and its standard error before the other party
    /// can notice that it has gone.
    fn seat<T>(
        &self,
        party: &'static str,
        mut command: Command,
        limits: &Limits,
        (input, to_other): (PipeReader, PipeWriter),
        conclude: impl FnOnce(Result<(Outcome, PathBuf)>) -> T,
    ) -> T {
        let (concluded, conclusion) = mpsc::channel::<()>();
        let said = &AtomicU64::new(0);
        std::thread::scope(|scope| {
            let run = || {
                let (words, mouth) = io::pipe().context("pipe")?;
                let (log, log_file) = self.scratch.create(&format!("{party}.err"))?;
                command.stdin(input).stdout(mouth).stderr(log_file);
                scope.spawn(move || {
                    self.relay(party, words, &to_other, said);
                    let _ = conclusion.recv_timeout(GRACE);
                });
                let written = || said.load(Relaxed) + file_size(&log);
                Ok((supervise(command, limits, &self.signals, written)?, log))
            };
            let result = conclude(run());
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
            self.signals.activity.fetch_add(1, Relaxed);
            self.transcript.lock().expect("no relay panics").record(party, bytes);
            let _ = to.write_all(bytes);
        }
    }
}
