//! `cargo judge init`.

use std::path::Path;

use super::{Arguments, Command, Console};
use crate::check::Status;
use crate::error::Result;
use crate::init::{FIRST_PROBLEM, init};

pub const COMMAND: Command = Command {
    name: "init",
    operands: "DIR",
    summary: "Start a contest project of your own, without the examples",
    details: "It has the library, this tool and a first problem. No file is overwritten.",
    flags: &[],
    keys: &[],
    examples: &["init ../contests"],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let dir = &arguments.operands[0];
    init(Path::new(dir))?;
    let next = format!("cargo judge test {FIRST_PROBLEM}");
    Console::stdout().line(format!("Started a project in {dir}. There, try: {next}"));
    Ok(Status::Passed)
}
