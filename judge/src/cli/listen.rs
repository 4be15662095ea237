//! `cargo judge listen`.

use std::collections::HashMap;

use super::{Arguments, Command, Console, open_project};
use crate::base::error::{Context, Result, Shown};
use crate::base::units::count;
use crate::cli::report::BOLD;
use crate::judging::printable;
use crate::project::check::Status;
use crate::project::companion::{self, Stored};
use crate::project::facts::Facts;

pub const COMMAND: Command = Command {
    name: "listen",
    operands: "",
    summary: "Receive problems and contests from Competitive Companion",
    details: "Click the extension's button on a problem's or a contest's page. Each problem gets its\n\
              file, header and samples, and its contest becomes the current one. Nothing is\n\
              overwritten. Only this machine can connect.",
    flags: &[
        ("port", "N", "Listen here [default: the first of the extension's ports that is free]"),
        ("multi", "", "Use the template for several tests in one input, whatever the samples show"),
        ("once", "", "Stop after one problem or one whole contest"),
    ],
    keys: &[],
    examples: &["listen", "listen --multi", "listen --once"],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    open_project()?;
    let mut console = Console::stdout();
    let listener = companion::bind(arguments.number("port", 0)?)?;
    let address = listener.local_addr().context("cannot listen")?;
    console.line(format_args!("listening on {address} for Competitive Companion; Ctrl-C stops"));
    let mut arrived = HashMap::new();
    let mut status = Status::Passed;
    for delivery in companion::deliveries(listener) {
        let mut delivery = match delivery {
            Ok(delivery) => delivery,
            Err(cause) => {
                console.warn(format!("refused a request: {}", printable(cause.as_bytes())));
                continue;
            }
        };
        let (batch, size) = delivery.problem.batch.clone();
        delivery.problem.is_multi |= arguments.has("multi");
        let stored = open_project().and_then(|project| delivery.problem.store(&project));
        match &stored {
            Ok(stored) => announce(stored, &mut console),
            Err(error) => {
                console.error(error);
                status = Status::Undecided;
            }
        }
        delivery.acknowledge(stored.is_ok());
        let of_batch = arrived.entry(batch).or_insert(0);
        *of_batch += 1;
        if arguments.has("once") && *of_batch >= size {
            break;
        }
    }
    Ok(status)
}

fn announce(stored: &Stored, console: &mut Console) {
    let Stored { problem, is_new, new_samples, now_current, tolerance, warnings } = stored;
    if let Some(contest) = now_current {
        console.line(format_args!("the current contest is {contest}"));
    }
    let (verb, noun) = if *is_new { ("wrote", "sample") } else { ("kept", "new sample") };
    let name = console.report.paint(BOLD, &problem.name);
    let samples = count(*new_samples as u64, noun);
    console.line(format_args!("{name}: {verb} {}, {samples}", Shown(&problem.path)));
    tolerance.iter().for_each(|note| console.line(note));
    let no_rust = Facts::read(&problem.path).ok().and_then(|facts| facts.warning());
    warnings.iter().cloned().chain(no_rust).for_each(|warning| console.warn(warning));
}
