//! `cargo judge bundle`.

use std::io::{self, ErrorKind, Write};

use super::{Arguments, Command, Console, RUSTC, one_problem, open_project, options};
use crate::base::error::{Context, Result};
use crate::project::check::{Log, Options, Status, Subject, ToC, solution};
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
    let options = Options { to_c: ToC::IfStated, ..options(arguments)? };
    let problem = one_problem(&project, arguments)?;
    let mut console = Console::stderr();
    let log = Log::new(|event| console.show_briefly(event));
    let subject = Subject::open(Some((&project, &problem)), &options, &log)?;
    let Some(text) = log.unless_rejected(solution::text(&subject, &log))? else {
        return Ok(Status::Undecided);
    };
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
        written => written.and_then(|()| io::stdout().flush()).context("standard output")?,
    }
    Ok(Status::Passed)
}
