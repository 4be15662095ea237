//! `cargo judge init` and `goishi-judge upgrade`.

use std::path::Path;

use super::{Arguments, Command, Console};
use crate::base::error::{Context, Result, Shown};
use crate::base::units::count;
use crate::project::check::Status;
use crate::project::init::{self, FIRST_PROBLEM, UpgradePlan};

pub const INIT: Command = Command {
    name: "init",
    operands: "DIR",
    summary: "Start a contest project of your own, without the examples",
    details: "It has the library, this tool and a first problem. No file is overwritten.",
    flags: &[],
    keys: &[],
    examples: &["init ../contests"],
    run: init,
};

pub const UPGRADE: Command = Command {
    name: "upgrade",
    operands: "[DIR]",
    summary: "Bring a project's tool, library and manual to this version",
    details: "Run it as `goishi-judge upgrade` in a project that init made: `cargo judge` there is the\n\
              old tool. Problems, samples, templates and src/own/ stay as they are. Cargo.toml and\n\
              src/lib.rs keep what you added. Any other file of ours that you edited is kept aside.",
    flags: &[("dry-run", "", "Say what would happen, and change nothing")],
    keys: &[],
    examples: &["upgrade ../contests"],
    run: upgrade,
};

fn init(arguments: &Arguments) -> Result<Status> {
    let dir = &arguments.operands[0];
    init::init(Path::new(dir))?;
    let next = format!("cargo judge test {FIRST_PROBLEM}");
    Console::stdout().line(format!("Started a project in {dir}. There, try: {next}"));
    Ok(Status::Passed)
}

fn upgrade(arguments: &Arguments) -> Result<Status> {
    let upgrade = UpgradePlan::plan(Path::new(arguments.operands.first().map_or(".", |dir| dir)))?;
    let mut console = Console::stdout();
    // These come first, so that they are on the screen even if a later step fails.
    for name in &upgrade.displaced {
        console
            .warn(format!("your version of {name} goes to {}", Shown(&upgrade.aside.join(name))));
    }
    for name in &upgrade.merged {
        let copy = upgrade.aside.join(name);
        console.line(format_args!("{name} keeps what you added; a copy goes to {}", Shown(&copy)));
    }
    upgrade.notes.iter().for_each(|note| console.warn(note.clone()));

    let written = count(upgrade.written.len() as u64, "file");
    let removed = upgrade.removed.len();
    if arguments.has("dry-run") {
        console
            .line(format_args!("would write {written} and remove {removed}; nothing was changed"));
        return Ok(Status::Passed);
    }
    upgrade.apply().context("the upgrade is unfinished; mend this and run it again")?;
    console.line(match upgrade.written.len() + removed {
        0 => "the project is up to date".to_owned(),
        _ => format!(
            "wrote {written} and removed {removed}; `cargo judge test` now checks your problems"
        ),
    });
    Ok(Status::Passed)
}
