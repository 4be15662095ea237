//! `cargo judge test`.

use super::{
    Arguments, Command, Console, MINIFY, NO_PRUNE, RUSTC, find_problem, open_project, request,
};
use crate::bundle::{Problem, Project};
use crate::check::{Request, Status, Workshop};
use crate::error::{Result, fail};
use crate::report::{GREEN, RED, YELLOW};

pub const COMMAND: Command = Command {
    name: "test",
    operands: "[NAME...]",
    summary: "Bundle, compile, run the samples, and name the file to paste",
    details: "Without a name it tests every problem.",
    flags: &[
        ("cases", "DIR", "Take the cases from this folder"),
        ("command", "CMD", "Judge this program instead of the bundle"),
        ("jobs", "N", "Run N cases at a time [default: 1]"),
        MINIFY,
        NO_PRUNE,
        RUSTC,
    ],
    keys: &[
        "url",
        "judge",
        "edition",
        "rustc-flags",
        "source-limit",
        "time-limit",
        "memory-limit",
        "stack-size",
        "output-limit",
        "compare",
    ],
    examples: &["test a", "test a --cases tests --time-limit 1s"],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let request = Request { submit: true, ..request(arguments)? };
    let mut console = Console::stdout();
    if let (Some(line), Some(_), []) = (&request.command, &request.cases, &arguments.operands[..]) {
        return test(None, line, &request, &mut console);
    }
    let project = open_project()?;
    let problems = chosen(&project, arguments)?;
    let mut results = Vec::new();
    for problem in problems {
        if !results.is_empty() {
            console.line("");
        }
        let status = test(Some((&project, problem)), &problem.name, &request, &mut console)
            .unwrap_or_else(|error| {
                console.error(error);
                Status::Undecided
            });
        results.push((problem.name.as_str(), status));
    }
    Ok(conclude(&results, &mut console))
}

fn chosen<'a>(project: &'a Project, arguments: &Arguments) -> Result<Vec<&'a Problem>> {
    if project.problems.is_empty() {
        fail!("the project has no problem; `cargo judge new NAME` starts one");
    } else if arguments.operands.is_empty() {
        return Ok(project.problems.iter().collect());
    }
    arguments.operands.iter().map(|name| find_problem(project, name)).collect()
}

fn test(
    subject: Option<(&Project, &Problem)>,
    name: &str,
    request: &Request,
    console: &mut Console,
) -> Result<Status> {
    let summary = Workshop::open(subject, request, &mut |event| console.show(event))?.check()?;
    console.write(&console.report.summary(name, &summary));
    Ok(summary.status())
}

/// Sums up several problems, and gives the worst status.
fn conclude(results: &[(&str, Status)], console: &mut Console) -> Status {
    if results.len() > 1 {
        let groups = [
            (Status::Passed, GREEN, "passed"),
            (Status::Failed, RED, "failed"),
            (Status::Undecided, YELLOW, "unchecked"),
        ];
        let parts = groups.into_iter().filter_map(|(status, colour, word)| {
            let names: Vec<_> =
                results.iter().filter(|one| one.1 == status).map(|one| one.0).collect();
            let count = console.report.paint(colour, format_args!("{} {word}", names.len()));
            let listed = if status == Status::Passed {
                count
            } else {
                format!("{count} ({})", names.join(", "))
            };
            (!names.is_empty()).then_some(listed)
        });
        console.line(format_args!(
            "\n{} problems: {}",
            results.len(),
            parts.collect::<Vec<_>>().join(", ")
        ));
    }
    results.iter().map(|&(_, status)| status).max().unwrap_or(Status::Undecided)
}
