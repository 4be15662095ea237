//! AtCoder's `tester COMMAND < INPUT`, which starts the solution itself and talks with it.
//!
//! The command that it is given is this tool, as a stopwatch: that runs the solution on the streams
//! it inherits, within the solution's limits, and notes what the solution alone has used.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use super::process::{Excess, Tick, file_size, run_within};
use super::ruling::OUTPUT;
use super::{Helper, Outcome, Program, Ruling, Scratch, Verdict};
use crate::base::error::{Context, Result, fail};
use crate::base::os::{Exit, Usage};
use crate::base::terms::Limits;

/// The first argument of the tool as a stopwatch.
pub const STOPWATCH: &str = "--stopwatch";

const EXCESSES: [Excess; 5] =
    [Excess::Time, Excess::Idle, Excess::Memory, Excess::Stack, Excess::Output];

/// Lets `tester` play `input` with `solution`.
pub fn play(
    tester: &Helper,
    solution: &Program,
    input: &Path,
    limits: &Limits,
    scratch: &Scratch,
) -> Result<Ruling> {
    let (notes, _) = scratch.create("stopwatch")?;
    let (stderr, _) = scratch.create("solution.err")?;
    let (output, output_file) = scratch.create("solution.out")?;
    let (log, log_file) = scratch.create("tester.err")?;
    let inner = solution.command();
    let folder =
        inner.get_current_dir().map_or_else(std::env::current_dir, |folder| Ok(folder.into()));
    let bounds = [limits.time.as_millis() as u64, limits.memory, limits.stack, limits.output];
    let mut words: Vec<OsString> =
        vec![std::env::current_exe().context("the tool")?.into(), STOPWATCH.into()];
    words.extend(
        [notes.clone(), stderr.clone(), folder.context("the working folder")?].map(Into::into),
    );
    words.extend(bounds.map(|bound| bound.to_string().into()));
    words.extend([inner.get_program()].into_iter().chain(inner.get_args()).map(Into::into));

    let mut command =
        tester.program.command_with(&words.iter().map(|word| &**word).collect::<Vec<_>>());
    command.envs(inner.get_envs().filter_map(|(name, value)| Some((name, value?))));
    command.stdin(File::open(input).at(input)?).stdout(output_file).stderr(log_file);
    let together =
        Limits { idle: limits.idle, memory: tester.limits.memory + limits.memory, ..tester.limits };
    let tick =
        |usage: &Usage| if usage.waits_for_clock { Tick::Active } else { Tick::alone(usage) };
    let outcome = run_within(command, &together, tick, || file_size(&output) + file_size(&log))?;

    let notes = fs::read_to_string(&notes).at(&notes)?;
    let Some(mut own) = read(&notes) else {
        fail!("the tester did not start the solution\n{}", tester.message(&[&log], scratch));
    };
    own.excess = own.excess.or(outcome.excess.filter(|excess| *excess == Excess::Idle));
    let mut ruling = Ruling::on_log(&own, &stderr, limits)?;
    // Such a solution has only outlived a tester that would talk no more.
    let is_cut_off = ["pipe", "end of"]
        .iter()
        .any(|sign| ruling.stderr.contains(sign) || ruling.reason.contains(sign));
    if own.excess == Some(Excess::Idle) {
        ruling.hints.push("both sides were waiting; is each line flushed?");
    } else if ruling.verdict == Verdict::Accepted || (is_cut_off && own.excess.is_none()) {
        match tester.objection(&outcome, &[&log], scratch)? {
            Some(reason) => ruling.reject(reason),
            None if ruling.verdict == Verdict::Accepted => {
                ruling.score = tester.score(&[&log], scratch)
            }
            None => {}
        }
    }
    if ruling.verdict.is_failure() {
        ruling.show(OUTPUT, &output)?;
    } else if ruling.score.is_none() {
        fail!("the tester gave no `Score = N`\n{}", tester.message(&[&log], scratch));
    }
    Ok(ruling)
}

/// Runs the solution as [`play`] has asked in `words`, and tells whether it ended well.
pub fn stopwatch(words: &[String]) -> Result<bool> {
    let [notes, stderr, folder, time, memory, stack, output, program, arguments @ ..] = words
    else {
        fail!("{STOPWATCH} is for the tool's own use");
    };
    let number = |word: &str| word.parse::<u64>().context(STOPWATCH);
    let limits = Limits {
        time: Duration::from_millis(number(time)?),
        // It may wait for the tester as long as that works.
        idle: Duration::MAX,
        memory: number(memory)?,
        stack: number(stack)?,
        output: number(output)?,
        measured: true,
    };
    let mut command = Command::new(program);
    command.args(arguments).current_dir(folder).stderr(File::create(stderr).at(stderr.as_ref())?);
    let mut file = File::create(notes).at(notes.as_ref())?;
    let mut note =
        |outcome: &Outcome| std::io::Write::write_all(&mut file, write(outcome).as_bytes());

    // A tester need not wait for the end, so each look leaves a note, and the last one counts.
    let zero = Duration::ZERO;
    let mut so_far =
        Outcome { exit: Exit::Code(0), excess: None, cpu: zero, real: zero, idle: zero, memory: 0 };
    note(&so_far).at(notes.as_ref())?;
    let mut last_look = Instant::now();
    let tick = |usage: &Usage| {
        let passed = std::mem::replace(&mut last_look, Instant::now()).elapsed();
        // Time spent waiting for the tester is not the solution's.
        if usage.busy || usage.waits_for_clock {
            so_far.real += passed;
            so_far.idle += if usage.busy { zero } else { passed };
        }
        (so_far.cpu, so_far.memory) = (usage.cpu, so_far.memory.max(usage.memory));
        note(&so_far).ok();
        if so_far.real > 2 * limits.time + Duration::from_secs(2) {
            Tick::Stop
        } else {
            Tick::Active
        }
    };
    let outcome = run_within(command, &limits, tick, || file_size(stderr.as_ref()))?;
    let is_stopped = so_far.real > 2 * limits.time + Duration::from_secs(2);
    let excess = outcome.excess.or(is_stopped.then_some(Excess::Idle));
    let outcome = Outcome { real: so_far.real, idle: so_far.idle, excess, ..outcome };
    note(&outcome).at(notes.as_ref())?;
    Ok(outcome.fault(&limits).is_none())
}

fn write(outcome: &Outcome) -> String {
    let [cpu, real, idle] = [outcome.cpu, outcome.real, outcome.idle].map(|time| time.as_micros());
    let excess = EXCESSES.iter().position(|excess| Some(*excess) == outcome.excess);
    let exit = match &outcome.exit {
        Exit::Code(code) => code.to_string(),
        Exit::Crash(cause) => cause.clone(),
    };
    format!("{cpu} {real} {idle} {} {} {exit}\n", outcome.memory, excess.unwrap_or(EXCESSES.len()))
}

/// The last whole note.
fn read(notes: &str) -> Option<Outcome> {
    let mut fields = notes.rsplit_once('\n')?.0.lines().last()?.splitn(6, ' ');
    let mut number = || fields.next()?.parse::<u64>().ok();
    let [cpu, real, idle] = [number()?, number()?, number()?].map(Duration::from_micros);
    let memory = number()?;
    let excess = EXCESSES.get(number()? as usize).copied();
    let exit = fields.next()?;
    let exit = exit.parse().map_or_else(|_| Exit::Crash(exit.to_owned()), Exit::Code);
    Some(Outcome { exit, excess, cpu, real, idle, memory })
}
