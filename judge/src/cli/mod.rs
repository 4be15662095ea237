//! The command line, and the only part of the tool that prints.

mod add;
mod archive;
mod arguments;
mod bundle;
mod clipboard;
mod completions;
mod console;
mod flags;
mod init;
mod list;
mod listen;
mod new;
mod prepare;
mod report;
mod run;
mod runs;
pub mod samples;
mod scores;
mod select;
mod stress;
mod submit;
mod test;
mod watch;

use std::path::Path;
use std::process::ExitCode;

use arguments::{Arguments, Command};
use console::Console;
use flags::{COMMAND_LINE, DEBUG, RUSTC, options};
use select::{chosen, one_problem};

use crate::base::error::{Error, Result, fail};
use crate::base::suggest;
use crate::bundler::{Project, usual_target_dirs};
use crate::judging::tester;
use crate::project::check::{Status, here};
use crate::project::runs::rescue_earlier_bests;
use crate::project::submit::Submissions;

const COMMANDS: &[Command] = &[
    new::COMMAND,
    listen::COMMAND,
    add::COMMAND,
    list::COMMAND,
    test::COMMAND,
    submit::COMMAND,
    run::COMMAND,
    stress::COMMAND,
    runs::COMMAND,
    bundle::COMMAND,
    prepare::COMMAND,
    archive::ARCHIVE,
    archive::RESTORE,
    archive::SWITCH,
    init::INIT,
    init::UPGRADE,
    completions::COMMAND,
];

/// Runs the command that the program's arguments name.
pub fn main() -> ExitCode {
    #[cfg(target_os = "linux")]
    crate::base::os::stay_small();
    let words = std::env::args_os().skip(1).map(|word| {
        word.into_string().map_err(|word| Error(format!("{} is not Unicode", word.display())))
    });
    let status = words.collect::<Result<Vec<_>>>().and_then(|words| dispatch(&words));
    ExitCode::from(status.unwrap_or_else(|error| {
        Console::stderr().error(error);
        // The failure may be that the project cannot be opened.
        here().iter().flat_map(|dir| usual_target_dirs(dir)).for_each(|dir| withdraw_stale(&dir));
        Status::Undecided
    }) as u8)
}

fn dispatch(words: &[String]) -> Result<Status> {
    let find = |name: &str| {
        let unknown =
            || Error(suggest::unknown("command", name, COMMANDS.iter().map(|one| one.name)));
        COMMANDS.iter().find(|command| command.name == name).ok_or_else(unknown)
    };
    let asks_help = |word: &str| matches!(word, "--help" | "-h");
    let text = match words {
        [] => fail!("name a command\n\n{}", overview().trim_end()),
        [first, rest @ ..] if first == tester::STOPWATCH => {
            return Ok(if tester::stopwatch(rest)? { Status::Passed } else { Status::Failed });
        }
        [first, name, ..] if first == "help" && !asks_help(name) => find(name)?.help(),
        [first, ..] if first == "help" || asks_help(first) => overview(),
        [first] if first == "--version" || first == "-V" => {
            format!("goishi-judge {}\n", env!("CARGO_PKG_VERSION"))
        }
        [name, rest @ ..] if rest.iter().any(|word| asks_help(word)) => find(name)?.help(),
        [name, rest @ ..] => {
            let command = find(name)?;
            return (command.run)(&command.parse(rest)?);
        }
    };
    Console::stdout().write(&text);
    Ok(Status::Passed)
}

fn overview() -> String {
    let commands = COMMANDS.iter().map(|command| {
        format!("  {:21} {}\n", format!("{} {}", command.name, command.operands), command.summary)
    });
    format!(
        "A local judge for Rust solutions, from a new problem to the file to paste.\n\n\
         Usage: cargo judge COMMAND [--help]    (once installed, also goishi-judge COMMAND)\n\n\
         Commands:\n{}\n\
         Exit status: 0 accepted, 1 another verdict, 2 nothing checked or the tool failed.\n\n\
         Example:\n  cargo judge test a\n",
        commands.collect::<String>()
    )
}

/// The project of the working folder, with no problem halfway into or out of its archive, and no
/// stale file to paste.
fn open_project() -> Result<Project> {
    let mut project = Project::open(&here()?)?;
    if crate::project::archive::resume(&project)? {
        Console::stderr().warn("finished a move that was interrupted".into());
        project = Project::open(&project.root)?;
    }
    withdraw_stale(&project.target_dir);
    rescue_earlier_bests(&project)?;
    Ok(project)
}

fn withdraw_stale(target_dir: &Path) {
    if let Err(error) = Submissions::withdraw_stale(target_dir) {
        Console::stderr().warn(format!("cannot remove the outdated files to paste: {error}"));
    }
}
