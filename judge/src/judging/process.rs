//! Running one program within limits.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::{Scratch, is_cancelled};
use crate::base::error::{Context, Result, fail};
use crate::base::os::{self, Caps, Exit, ProcessTree, Usage};
use crate::base::terms::Limits;
use crate::base::units::{self, MIB};

/// How often a running program is measured.
const TICK: Duration = Duration::from_millis(10);

/// The limit that a program broke.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Excess {
    Time,
    Idle,
    Memory,
    /// Memory, most of it stack.
    Stack,
    Output,
}

/// How a run went.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub(crate) exit: Exit,
    pub(crate) excess: Option<Excess>,
    /// User and system time.
    pub cpu: Duration,
    /// From its start to its end.
    pub(crate) real: Duration,
    /// The part of that in which it was asleep or waited for input.
    pub(crate) idle: Duration,
    /// Peak memory in bytes.
    pub memory: u64,
}

impl Outcome {
    /// What went wrong, unless the program kept its limits and exited with 0.
    pub fn fault(&self, limits: &Limits) -> Option<String> {
        Some(match (self.excess, &self.exit) {
            (Some(Excess::Time), _) => format!("over {} of CPU time", units::time(limits.time)),
            (Some(Excess::Idle), _) => {
                format!("asleep or waiting for input for {}", units::time(limits.idle))
            }
            (Some(Excess::Memory), _) => format!("over {} of memory", units::size(limits.memory)),
            (Some(Excess::Stack), _) => {
                format!("stack overflow: recursion filled {} of memory", units::size(limits.memory))
            }
            (Some(Excess::Output), _) => format!("over {} of output", units::size(limits.output)),
            (None, Exit::Crash(cause)) => cause.clone(),
            (None, Exit::Code(0)) => return None,
            (None, Exit::Code(code)) => format!("exit status {code}"),
        })
    }
}

/// What the time since the last look at a program counts as.
pub enum Tick {
    /// It has worked, or has waited for another program.
    Active,
    Idle,
    /// The program is no longer wanted.
    Stop,
}

impl Tick {
    /// For a program that runs by itself.
    pub fn alone(usage: &Usage) -> Tick {
        if usage.busy { Tick::Active } else { Tick::Idle }
    }
}

/// Runs `command` and ends all that it started. `written` tells the size of its output so far.
pub fn run_within(
    command: Command,
    limits: &Limits,
    tick: impl FnMut(&Usage) -> Tick,
    written: impl Fn() -> u64,
) -> Result<Outcome> {
    ensure_wanted()?;
    let place = format!("cannot run `{}`", command.get_program().display());
    let caps = Caps {
        cpu: limits.time.saturating_add(Duration::from_secs(3)),
        file_size: limits.output.saturating_add(MIB),
        stack: limits.stack,
        haste: !limits.measured,
    };
    let inherited = if limits.measured { os::inherited_memory() } else { u64::MAX };
    let mut tree = ProcessTree::spawn(command, caps).context(&place)?;
    let start = Instant::now();
    let (seen, idle, stopped_for) = watch(&mut tree, limits, tick, &written);
    let real = start.elapsed();
    let (exit, total) = tree.finish().context(&place)?;
    ensure_wanted()?;
    let cpu = total.cpu.max(seen.cpu);
    let memory = total.memory.max(seen.memory);
    // A peak that may be the tool's own is an upper bound, and no ground for a verdict.
    let certain = if memory > inherited { memory } else { seen.memory };
    let excess = stopped_for.or(excess(&Usage { cpu, memory: certain, ..seen }, written(), limits));
    Ok(Outcome { exit, excess, cpu, real, idle, memory })
}

fn ensure_wanted() -> Result<()> {
    if is_cancelled() {
        fail!("the run was called off");
    }
    Ok(())
}

/// As [`run_within`], for a program that runs by itself.
pub fn supervise(command: Command, limits: &Limits, written: impl Fn() -> u64) -> Result<Outcome> {
    run_within(command, limits, Tick::alone, written)
}

/// Waits until the tree ends or must be stopped. Gives the most that it was seen to use, and how
/// long it was idle.
fn watch(
    tree: &mut ProcessTree,
    limits: &Limits,
    mut tick: impl FnMut(&Usage) -> Tick,
    written: &impl Fn() -> u64,
) -> (Usage, Duration, Option<Excess>) {
    // The slack lets a stack as large as the memory limit overflow, and be named for it.
    let lenient = Limits { memory: limits.memory + limits.memory / 16, ..*limits };
    let mut most = Usage::default();
    let mut idle = Duration::ZERO;
    let mut last_tick = Instant::now();
    while !tree.ends_within(TICK) && !is_cancelled() {
        let now = tree.usage();
        most = Usage { cpu: most.cpu.max(now.cpu), memory: most.memory.max(now.memory), ..now };
        match tick(&now) {
            Tick::Active => {}
            // The cap keeps a suspended tool or machine from counting.
            Tick::Idle => idle += last_tick.elapsed().min(TICK * 10),
            Tick::Stop => break,
        }
        last_tick = Instant::now();
        let excess = excess(&most, written(), &lenient);
        if let Some(excess) = excess.or((idle > limits.idle).then_some(Excess::Idle)) {
            return (most, idle, Some(excess));
        }
    }
    (most, idle, None)
}

fn excess(usage: &Usage, written: u64, limits: &Limits) -> Option<Excess> {
    if usage.memory > limits.memory {
        Some(if usage.stack > usage.memory / 4 * 3 { Excess::Stack } else { Excess::Memory })
    } else if written > limits.output {
        Some(Excess::Output)
    } else {
        (usage.cpu > limits.time).then_some(Excess::Time)
    }
}

/// A finished run, with the files that hold what it printed.
pub struct Finished {
    /// How it went.
    pub outcome: Outcome,
    /// Its standard output.
    pub stdout: PathBuf,
    /// Its standard error.
    pub stderr: PathBuf,
}

/// Runs `command` on the file `input`, into the files `ROLE.out` and `ROLE.err` of `scratch`.
pub fn capture(
    command: Command,
    input: Option<&Path>,
    limits: &Limits,
    scratch: &Scratch,
    role: &str,
) -> Result<Finished> {
    capture_counting(command, input, limits, scratch, role, None)
}

/// As [`capture`], where the file `also` counts as output too.
pub(super) fn capture_counting(
    mut command: Command,
    input: Option<&Path>,
    limits: &Limits,
    scratch: &Scratch,
    role: &str,
    also: Option<&Path>,
) -> Result<Finished> {
    let (stdout, stdout_file) = scratch.create(&format!("{role}.out"))?;
    let (stderr, stderr_file) = scratch.create(&format!("{role}.err"))?;
    let stdin = match input {
        Some(path) => File::open(path).at(path)?.into(),
        None => Stdio::null(),
    };
    command.stdin(stdin).stdout(stdout_file).stderr(stderr_file);
    let written = || file_size(&stdout) + file_size(&stderr) + also.map_or(0, file_size);
    let outcome = supervise(command, limits, written)?;
    if outcome.exit != Exit::Code(0) {
        scratch.ensure_room()?;
    }
    Ok(Finished { outcome, stdout, stderr })
}

/// The size of a file, or 0 if there is none.
pub fn file_size(path: &Path) -> u64 {
    // An open handle, because a folder's entry lags behind a writer on Windows.
    File::open(path).and_then(|file| file.metadata()).map_or(0, |facts| facts.len())
}
