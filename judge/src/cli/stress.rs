//! `cargo judge stress`.

use std::time::Instant;

use super::{
    Arguments, COMMAND_LINE, Command, Console, DEBUG, RUSTC, one_problem, open_project, options,
};
use crate::base::error::{Result, Shown, fail};
use crate::base::terms::Limits;
use crate::base::units::count;
use crate::cli::report::{BOLD, GREEN, RED};
use crate::judging::stress::Stress;
use crate::project::check::{
    self, Event, Filing, Log, Options, Status, Subject, ToC, cores, helpers, samples_folder,
    solution,
};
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
        ("rounds", "N", "Stop after N rounds [default: 1000]"),
        ("max-size", "N", "The largest SIZE [default: 30]"),
        ("seed", "N", "The first SEED [default: 1]"),
        ("jobs", "N", "Run N rounds at a time [default: one a core, up to 8]"),
        COMMAND_LINE,
        DEBUG,
        RUSTC,
    ],
    keys: &[Stressing, Bundling, Translating, Running, Judging],
    examples: &["stress a", "stress a --rounds 100000 --generator 'python3 gen.py'"],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let options =
        Options { filing: Filing::KeepChoices, to_c: ToC::IfStated, ..options(arguments)? };
    let project = options.while_finding_compiler(open_project)?;
    let problem = &one_problem(&project, arguments)?;
    let name = &problem.name;
    let mut console = Console::stdout();
    let log = Log::new(|event| console.show(event));
    let subject = Subject::open(Some((&project, problem)), &options, &log)?;
    let Some(stress) = prepare(&subject, arguments, &log)? else { return Ok(Status::Failed) };
    drop(log);

    let start = Instant::now();
    let Some((round, first)) = stress.hunt(&mut |text| console.show(Event::Progress(text)))? else {
        let passed = console.report.paint(GREEN, "passed");
        let rounds = count(stress.rounds as u64, "round");
        let rate = stress.rounds as f64 / start.elapsed().as_secs_f64();
        let sizes = stress.max_size;
        console.line(format_args!(
            "{passed} {name}: {rounds} of sizes up to {sizes} ({rate:.0} a second)"
        ));
        return Ok(Status::Passed);
    };
    let bytes = |input: &[u8]| count(input.len() as u64, "byte");
    console.line(format_args!("round {round} fails: {}, {}", first.draw, bytes(&first.input)));
    let found = stress.shrink(first, round, &mut |text| console.show(Event::Progress(text)))?;
    let evidence = console.report.ruling(&found.draw.to_string(), &found.ruling, None);
    console.write(&evidence);

    let answer = stress.trial.interactor.is_none() || stress.brute.is_some();
    let answer = answer.then_some(&*found.answer);
    let (path, is_new) =
        scaffold::case(&samples_folder(&project, problem), "stress-", &found.input, answer)?;
    let failed = console.report.paint(RED, "failed");
    let path = console.report.paint(BOLD, Shown(&path));
    let verb = if is_new { "saved as" } else { "already in" };
    console.line(format_args!(
        "{failed} {name}: the smallest input found ({}) is {verb} {path}",
        bytes(&found.input)
    ));
    Ok(Status::Failed)
}

/// Builds every program; `None` if the solution does not compile.
fn prepare(subject: &Subject, arguments: &Arguments, log: &Log) -> Result<Option<Stress>> {
    let first_seed = arguments.number("seed", 0)?.unwrap_or(1);
    let rounds = arguments.number("rounds", 1)?.unwrap_or(1000);
    let max_size = arguments.number("max-size", 1)?.unwrap_or(30);
    let name = subject.name;
    let facts = &subject.facts;
    let Some(generator) = helpers::find(subject, "generator", facts.generator.as_deref(), log)?
    else {
        fail!(
            "{name} has no generator; `cargo judge new {name} --stress` starts one, or pass --generator"
        );
    };
    let brute = helpers::find(subject, "brute", facts.brute.as_deref(), log)?;
    let Some(solution) = log.unless_rejected(solution::build(subject, log))? else {
        return Ok(None);
    };
    let mut trial = check::trial(subject, solution.program, None, log)?;
    if brute.is_none() && trial.checker.is_none() && trial.interactor.is_none() {
        fail!(
            "{name} has no brute force; `cargo judge new {name} --stress` starts one, or pass --brute"
        );
    }
    let helper_limits = Limits { measured: false, ..facts.helper_limits() };
    trial.checker.iter_mut().for_each(|checker| checker.limits = helper_limits);
    let cache = subject.cache();
    let threads = subject.options.jobs.unwrap_or(cores().min(8));
    Ok(Some(Stress {
        trial,
        generator,
        brute,
        helper_limits,
        first_seed,
        rounds,
        max_size,
        threads,
        cache,
    }))
}
