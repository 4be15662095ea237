//! `cargo judge run`.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, PipeReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process;
use std::time::Duration;

use super::{Arguments, Command, Console, DEBUG, RUSTC, one_problem, open_project, options};
use crate::base::error::{Context, Result, Shown, fail};
use crate::base::terms::Limits;
use crate::base::units::count;
use crate::base::{files, os};
use crate::cli::report::DIM;
use crate::judging::{Mend, NamedFiles, Program, Ruling, Scratch, supervise, tidy};
use crate::project::check::{Filing, Log, Options, Status, Subject, ToC, solution};
use crate::project::facts::Group::{Bundling, Running, Translating};

pub const COMMAND: Command = Command {
    name: "run",
    operands: "[NAME]",
    summary: "Run a problem's bundle on the terminal's input",
    details: "Standard output is the solution's own; its time and memory go to standard error.\n\
              It may wait for input for ever, and only a stated time limit stops it.",
    flags: &[
        ("input", "FILE", "Read this file, instead of the terminal"),
        ("output", "FILE", "Write this file, once the run has ended well"),
        DEBUG,
        RUSTC,
    ],
    keys: &[Bundling, Translating, Running],
    examples: &[
        "run a",
        "run a --debug < big.in",
        "run a --input full_input.txt --output answer.txt",
    ],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let options =
        Options { filing: Filing::KeepChoices, to_c: ToC::IfStated, ..options(arguments)? };
    let project = options.while_finding_compiler(open_project)?;
    let problem = &one_problem(&project, arguments)?;
    let input = arguments.value("input").map(Path::new);
    let output = arguments.value("output").map(Path::new);
    let real = |path: Option<&Path>| path?.canonicalize().ok();
    if real(input).is_some() && real(input) == real(output) {
        fail!("--input and --output are the same file");
    }
    let mut console = Console::stderr();
    let log = Log::new(|event| console.show_briefly(event));
    let subject = Subject::open(Some((&project, problem)), &options, &log)?;
    let Some(solution) = log.unless_rejected(solution::build(&subject, &log)?.program)? else {
        return Ok(Status::Failed);
    };
    drop(log);
    let time = subject.facts.time_limit.unwrap_or(Duration::MAX);
    let limits = Limits { time, idle: Duration::MAX, output: u64::MAX, ..subject.facts.limits() };
    console.write("");
    if io::stdin().is_terminal() && input.is_none() {
        let prompt = format!("{} is running; {} ends its input", problem.name, os::END_OF_INPUT);
        console.line(console.report.paint(DIM, prompt));
    }

    let (log, stderr) = io::pipe().context("pipe")?;
    let mut command = solution.command();
    command.stderr(stderr);
    let scratch = Scratch::new(&subject.cache())?;
    let written =
        redirect(&mut command, &subject.named_files(), input, output.is_some(), &scratch)?;
    let (outcome, last_words) = std::thread::scope(|scope| {
        let last_words = scope.spawn(|| forward(log, &solution));
        let outcome = supervise(command, &limits, || 0);
        (outcome, last_words.join().unwrap_or_default())
    });
    let ruling = Ruling::on(&outcome?, &last_words, &limits);
    console.line(console.report.ending(&ruling));
    if ruling.verdict.is_failure() {
        output.iter().for_each(|path| console.line(format_args!("{} is not written", Shown(path))));
        return Ok(Status::Failed);
    }
    if let Some(written) = written {
        let bytes = std::fs::read(&written).context("the solution's output file")?;
        match output {
            Some(path) => {
                files::replace(&std::path::absolute(path).at(path)?, &bytes)?;
                console.line(format_args!(
                    "wrote {} ({})",
                    Shown(path),
                    count(bytes.len() as u64, "byte")
                ));
            }
            None => io::stdout().write_all(&bytes).context("standard output")?,
        }
    }
    Ok(Status::Passed)
}

/// Gives `command` a clean copy of `input`, as a test would. Tells the file to which its output goes,
/// unless that is the terminal.
fn redirect(
    command: &mut process::Command,
    files: &NamedFiles,
    input: Option<&Path>,
    keeps_output: bool,
    scratch: &Scratch,
) -> Result<Option<PathBuf>> {
    let mut written = None;
    if let Some(input) = input {
        let input = tidy(input, Mend::SAVED, scratch, "input")?;
        written = files.stage(command, File::open(&input).at(&input)?, scratch, "solution")?;
        command.stdin(File::open(&input).at(&input)?);
    } else if keeps_output {
        written = files.output.as_ref().map(PathBuf::from);
    }
    if keeps_output && written.is_none() {
        let (path, file) = scratch.create("output")?;
        command.stdout(file);
        written = Some(path);
    }
    Ok(written)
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
