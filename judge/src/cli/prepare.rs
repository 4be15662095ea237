//! `cargo judge prepare`, and starting it in the background.

use std::process::{self, Stdio};

use super::{Arguments, Command, Console, RUSTC, one_problem, options};
use crate::base::error::{Context, Result};
use crate::base::{files, os};
use crate::bundler::{Problem, Project};
use crate::project::check::{Log, Options, Status, Subject, checked_build, here};
use crate::project::facts::Group::Bundling;

pub const COMMAND: Command = Command {
    name: "prepare",
    operands: "[NAME]",
    summary: "Build the library once, so that failures are reported sooner",
    details: "`test` starts this in the background whenever the library has changed, unless the variable\n\
              GOISHI_PREPARE is `never`. A NAME matters only if its header turns on features.",
    flags: &[
        ("background", "", "Yield to other work, and leave it to another `prepare` that runs"),
        RUSTC,
    ],
    keys: &[Bundling],
    examples: &["prepare"],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let options = options(arguments)?;
    let project = Project::open(&here()?)?;
    let problem = match project.problems.first() {
        Some(first) if arguments.operands.is_empty() => first.clone(),
        _ => one_problem(&project, arguments)?,
    };
    let path = project.target_dir.join("judge").join("prepare.turn");
    let _turn = if arguments.has("background") {
        os::yield_to_others();
        files::make_room(&path)?;
        let file = std::fs::File::create(&path).at(&path)?;
        let Ok(()) = file.try_lock() else { return Ok(Status::Undecided) };
        file
    } else {
        files::lock(&path).at(&path)?
    };
    let mut console = Console::stdout();
    let log = Log::new(|event| console.show_briefly(event));
    let subject = Subject::open(Some((&project, &problem)), &options, &log)?;
    log.progress("compiling the library".into());
    Ok(log
        .unless_rejected(checked_build::prepare(&subject))?
        .map_or(Status::Failed, |()| Status::Passed))
}

/// Starts `prepare` for `problem`, and lets it outlive this command. If it fails, tests are only slower.
pub fn start(problem: &Problem, options: &Options) {
    let Ok(tool) = std::env::current_exe() else { return };
    if std::env::var_os("GOISHI_PREPARE").is_some_and(|value| value == "never") {
        return;
    }
    let mut command = process::Command::new(tool);
    command.args([COMMAND.name, "--background"]);
    let features = options.flags.iter().filter(|(key, _)| key.ends_with("features"));
    command.args(features.map(|(key, value)| format!("--{key}={value}")));
    command.args(options.rustc.iter().flat_map(|path| ["--rustc".as_ref(), path.as_os_str()]));
    command.args(["--", &problem.name]);
    if let Ok(mut child) =
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    {
        // A watch goes on, and must not gather dead children.
        std::thread::spawn(move || child.wait());
    }
}
