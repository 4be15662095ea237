//! `cargo judge stress`.

use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use super::{
    Arguments, COMMAND_LINE, Command, Console, DEBUG, RUSTC, one_problem, open_project, options,
};
use crate::base::error::{Context, Result, Shown, fail};
use crate::base::units::count;
use crate::cli::report::{BOLD, GREEN, RED, YELLOW};
use crate::judging::stress::{Draw, Schedule};
use crate::judging::{Cases, Scratch};
use crate::project::check::{
    self, Filing, Log, Options, Status, Subject, Summary, ToC, samples_folder, stress,
};
use crate::project::contest::last_verdict::{LastVerdict, Pending};
use crate::project::facts::Group::{Bundling, Judging, Running, Stressing, Translating};
use crate::project::scaffold;

pub const COMMAND: Command = Command {
    name: "stress",
    operands: "[NAME]",
    summary: "Hunt for a failing input with a generator and a brute force",
    details: "Runs samples/NAME/generator.rs with the arguments SEED SIZE, small sizes first, and holds\n\
              the solution against samples/NAME/brute.rs; `new NAME --stress` starts both. At the first\n\
              failure it looks for a smaller input, and saves that as a sample.",
    flags: &[
        ("rounds", "N", "Stop after N rounds [default: 1000; with --size, 1]"),
        ("max-size", "N", "The largest SIZE [default: 30]"),
        ("size", "N", "Only test inputs of this SIZE; the brute force answers if --brute names it"),
        ("save", "", "With --size, keep the inputs as cases"),
        ("rival", "SOURCE", "Hunt for an input that this other solution gets wrong"),
        ("seed", "N", "The first SEED [default: 1]"),
        ("jobs", "N", "Run N rounds at a time [default: one a core, up to 8]"),
        COMMAND_LINE,
        DEBUG,
        RUSTC,
    ],
    keys: &[Stressing, Bundling, Translating, Running, Judging],
    examples: &[
        "stress a",
        "stress a --size 200000 --save",
        "stress a --rival their.cpp",
        "stress a --rounds 100000 --generator 'python3 gen.py'",
    ],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let size = arguments.number("size", 0)?;
    if size.is_none() && arguments.has("save") {
        fail!("--save needs --size N; a failing input is saved anyway");
    } else if size.is_some() && (arguments.has("max-size") || arguments.has("rival")) {
        fail!("--size goes with neither --max-size nor --rival");
    }
    let options = Options {
        filing: Filing::KeepChoices,
        to_c: ToC::IfStated,
        is_patient: true,
        ..options(arguments)?
    };
    let schedule = Schedule {
        first_seed: arguments.number("seed", 0)?.unwrap_or(1),
        rounds: arguments.number("rounds", 1)?.unwrap_or(if size.is_some() { 1 } else { 1000 }),
        max_size: size.or(arguments.number("max-size", 1)?).unwrap_or(30),
    };
    let project = options.while_finding_compiler(open_project)?;
    let problem = one_problem(&project, arguments)?;
    let mut events = Console::stdout();
    let log = Log::new(|event| events.show(event));
    let subject = Subject::open(Some((&project, &problem)), &options, &log)?;
    match size {
        Some(_) => run_at_size(&subject, &schedule, arguments, &log),
        None => hunt(&subject, &schedule, arguments.value("rival"), &log),
    }
}

/// The console, once no line of progress is in the way.
fn console(log: &Log) -> Console {
    log.progress(String::new());
    Console::stdout()
}

/// Tests the solution on inputs of one size, as if they were its cases.
fn run_at_size(
    subject: &Subject,
    schedule: &Schedule,
    arguments: &Arguments,
    log: &Log,
) -> Result<Status> {
    let sources = stress::sources(subject, arguments.has("brute"), log)?;
    let scratch = Scratch::new(&subject.cache())?;
    let mut cases = Vec::new();
    for round in 0..schedule.rounds as u64 {
        let draw = Draw { seed: schedule.first_seed.wrapping_add(round), size: schedule.max_size };
        log.progress(format!("generating {draw}"));
        cases.push(sources.case(draw, &scratch).context(draw)?);
    }
    if arguments.has("save") {
        let (project, problem) = subject.problem()?;
        let folder = samples_folder(project, problem);
        let read = |path: &PathBuf| fs::read(path).at(path);
        let prefix = format!("size{}-", schedule.max_size);
        let mut paths = Vec::new();
        for case in &cases {
            let answer = case.answer.as_ref().map(read).transpose()?;
            paths.push(scaffold::case(&folder, &prefix, &read(&case.input)?, answer.as_deref())?.0);
        }
        console(log).line(match &paths[..] {
            [first, .., last] => format!("saved {} to {}", Shown(first), Shown(last)),
            _ => format!("saved {}", Shown(&paths[0])),
        });
    }
    let summary = check::check_cases(subject, &Cases::of(cases), log)?;
    // These are not the samples, so a pass on them names no file to paste.
    let summary = Summary { submission: None, ..summary };
    let mut console = console(log);
    console.write(&console.report.summary(subject.name, &summary));
    Ok(summary.status())
}

fn hunt(subject: &Subject, schedule: &Schedule, rival: Option<&str>, log: &Log) -> Result<Status> {
    let name = subject.name;
    let Some(stress) = log.unless_rejected(stress::prepare(subject, rival, log))? else {
        return Ok(Status::Failed);
    };
    let start = Instant::now();
    let Some((round, first)) = stress.hunt(schedule, &mut |text| log.progress(text))? else {
        let mut console = console(log);
        let rate = schedule.rounds as f64 / start.elapsed().as_secs_f64();
        let rounds = count(schedule.rounds as u64, "round");
        let rounds = format!("{rounds} of sizes up to {} ({rate:.0} a second)", schedule.max_size);
        if stress.checks_nothing() {
            let unchecked = console.report.paint(YELLOW, "unchecked");
            console.line(format_args!("{unchecked} {name}: no crash in {rounds}"));
            return Ok(Status::Undecided);
        }
        let both = rival.map(|rival| format!(" and {rival}")).unwrap_or_default();
        console
            .line(format_args!("{} {name}{both}: {rounds}", console.report.paint(GREEN, "passed")));
        return Ok(Status::Passed);
    };
    let bytes = |input: &[u8]| count(input.len() as u64, "byte");
    console(log).line(format_args!("round {round} fails: {}, {}", first.draw, bytes(&first.input)));
    let found = stress.shrink(first, round, &mut |text| log.progress(text))?;
    let found = stress::examine(subject, &stress, found, log)?;

    let mut console = console(log);
    let title = format!("{}{}", if found.is_cut { "one test of " } else { "" }, found.draw);
    console.write(&console.report.ruling(&title, &found.ruling, ""));
    console.write(&console.report.evidence(&found.ruling));
    let (project, problem) = subject.problem()?;
    let (loser, prefix) = match rival.filter(|_| found.is_the_rivals) {
        Some(rival) if stress.sources.brute.is_some() => {
            (format!("{rival}, and not {name}"), "hack-")
        }
        Some(rival) => (format!("{rival}, taking {name} to be right"), "hack-"),
        None => (name.to_owned(), "stress-"),
    };
    let folder = samples_folder(project, problem);
    let (path, is_new) = scaffold::case(&folder, prefix, &found.input, found.answer.as_deref())?;
    if let Some(pending) =
        Pending::begin(project, problem, subject.options).filter(|_| !found.is_the_rivals)
    {
        pending.finish(LastVerdict::Ruled(found.ruling.verdict), &[]);
    }
    console.line(format_args!(
        "{} {loser}: the smallest input found ({}) is {} {}",
        console.report.paint(RED, "failed"),
        bytes(&found.input),
        if is_new { "saved as" } else { "already in" },
        console.report.paint(BOLD, Shown(&path)),
    ));
    Ok(Status::Failed)
}
