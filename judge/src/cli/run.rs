//! `cargo judge run`.

use std::io::{self, BufRead, BufReader, IsTerminal, PipeReader, Read, Write};
use std::time::Duration;

use super::{Arguments, Command, Console, DEBUG, RUSTC, one_problem, open_project, options};
use crate::base::error::{Context, Result};
use crate::base::os;
use crate::base::terms::Limits;
use crate::cli::report::DIM;
use crate::judging::{Program, Ruling, supervise};
use crate::project::check::{Filing, Log, Options, Status, Subject, ToC, solution};
use crate::project::facts::Group::{Bundling, Running, Translating};

pub const COMMAND: Command = Command {
    name: "run",
    operands: "[NAME]",
    summary: "Run a problem's bundle on the terminal's input",
    details: "Standard output is the solution's own; its time and memory go to standard error.\n\
              It may wait for input for ever, and only a stated time limit stops it.",
    flags: &[DEBUG, RUSTC],
    keys: &[Bundling, Translating, Running],
    examples: &["run a", "run a --debug < big.in"],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let options =
        Options { filing: Filing::KeepChoices, to_c: ToC::IfStated, ..options(arguments)? };
    let project = options.while_finding_compiler(open_project)?;
    let problem = &one_problem(&project, arguments)?;
    let mut console = Console::stderr();
    let log = Log::new(|event| console.show_briefly(event));
    let subject = Subject::open(Some((&project, problem)), &options, &log)?;
    let Some(solution) = log.unless_rejected(solution::build(&subject, &log))? else {
        return Ok(Status::Failed);
    };
    drop(log);
    let solution = solution.program;
    let time = subject.facts.time_limit.unwrap_or(Duration::MAX);
    let limits = Limits { time, idle: Duration::MAX, output: u64::MAX, ..subject.facts.limits() };
    console.write("");
    if io::stdin().is_terminal() {
        let prompt = format!("{} is running; {} ends its input", problem.name, os::END_OF_INPUT);
        console.line(console.report.paint(DIM, prompt));
    }

    let (log, stderr) = io::pipe().context("pipe")?;
    let mut command = solution.command();
    command.stderr(stderr);
    let (outcome, last_words) = std::thread::scope(|scope| {
        let last_words = scope.spawn(|| forward(log, &solution));
        let outcome = supervise(command, &limits, || 0);
        (outcome, last_words.join().unwrap_or_default())
    });
    let ruling = Ruling::on(&outcome?, last_words, &limits);
    console.line(console.report.ending(&ruling));
    Ok(if ruling.verdict.is_failure() { Status::Failed } else { Status::Passed })
}

/// Passes on the solution's standard error, pointed at its sources, and gives the last of it.
fn forward(log: PipeReader, solution: &Program) -> String {
    const LINES_KEPT: usize = 8;
    let (mut log, mut last) = (BufReader::new(log), Vec::new());
    loop {
        let mut line = Vec::new();
        if !matches!(log.by_ref().take(1 << 16).read_until(b'\n', &mut line), Ok(1..)) {
            return last.concat();
        }
        let line = solution.locate(&String::from_utf8_lossy(&line));
        let _ = io::stderr().write_all(line.as_bytes());
        last.push(line);
        last.drain(..last.len().saturating_sub(LINES_KEPT));
    }
}
