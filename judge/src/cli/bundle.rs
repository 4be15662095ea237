//! `cargo judge bundle`.

use std::io::{self, ErrorKind, Write};

use super::{Arguments, Command, Console, RUSTC, one_problem, open_project, request};
use crate::base::error::{Context, Result};
use crate::project::check::{Event, Request, Session, Status, ToC};
use crate::project::facts::Group::{Bundling, Translating};

pub const COMMAND: Command = Command {
    name: "bundle",
    operands: "[NAME]",
    summary: "Print a problem as one file",
    details: "Standard output gets the bundle and nothing else. It works in any Cargo project;\n\
              NAME may be left out if there is only one binary.",
    flags: &[RUSTC],
    keys: &[Bundling, Translating],
    examples: &["bundle a > a.rs", "bundle a --minify --extern proconio", "bundle a --language c"],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let project = open_project()?;
    let request = Request { to_c: ToC::IfStated, ..request(arguments)? };
    let problem = one_problem(&project, arguments)?;
    let subject = Some((&project, &problem));
    let mut console = Console::stderr();
    let bundle =
        Session::open(subject, &request, &mut |event| console.show_briefly(event))?.bundle()?;
    match bundle.map(|text| io::stdout().write_all(text.as_bytes())) {
        Ok(Err(error)) if error.kind() == ErrorKind::BrokenPipe => {}
        Ok(written) => written.and_then(|()| io::stdout().flush()).context("standard output")?,
        Err(messages) => {
            console.show(Event::Rejected(&messages));
            return Ok(Status::Undecided);
        }
    }
    Ok(Status::Passed)
}
