//! `cargo judge archive`, `restore` and `switch`: which contests are in hand, and which is current.

use std::collections::BTreeSet;

use super::select::{find_problem, members};
use super::{Arguments, Command, Console, open_project};
use crate::base::error::{Result, Shown, fail};
use crate::base::suggest;
use crate::bundler::{Problem, Project};
use crate::project::archive;
use crate::project::check::{Status, here};
use crate::project::contest::{Placement, current};
use crate::project::layout::{Shelf, source};

pub const ARCHIVE: Command = Command {
    name: "archive",
    operands: "[CONTEST...]",
    summary: "Move the current contest to where Cargo does not build it",
    details: "Problems go to src/archive/CONTEST/, with their samples and helpers. They can still be\n\
              listed, tested and bundled by name. A problem's name moves that problem alone.",
    flags: &[("all", "", "Move every problem in hand, each to its contest")],
    keys: &[],
    examples: &["archive", "archive abc300 cf1742", "archive two_sum"],
    run: archive,
};

pub const RESTORE: Command = Command {
    name: "restore",
    operands: "CONTEST...",
    summary: "Bring a contest back from the archive, as the current one",
    details: "Problems go back to src/bin/ and their samples to samples/. A problem's name moves\n\
              that problem alone.",
    flags: &[],
    keys: &[],
    examples: &["restore abc300", "restore abc300/f"],
    run: restore,
};

pub const SWITCH: Command = Command {
    name: "switch",
    operands: "CONTEST",
    summary: "Make another contest in hand the current one",
    details: "A letter, as in `test d`, means a problem of the current contest.",
    flags: &[],
    keys: &[],
    examples: &["switch abc300"],
    run: switch,
};

fn archive(arguments: &Arguments) -> Result<Status> {
    let takes_current = arguments.operands.is_empty() && !arguments.has("all");
    // Repeating an interrupted `archive` must not take the next contest as well.
    if takes_current && archive::resume(&Project::open(&here()?)?)? {
        Console::stdout().line("finished a move that was interrupted");
        return Ok(Status::Passed);
    }
    let project = open_project()?;
    let round = current::get(&project)?;
    let mut problems = match (&arguments.operands[..], arguments.has("all"), &round) {
        ([], true, _) => project.problems.clone(),
        ([word, ..], true, _) => fail!("--all takes every problem, so `{word}` is one too many"),
        ([], false, Some(round)) => round.problems.iter().map(|(one, _)| one.clone()).collect(),
        ([], false, None) => fail!("no contest is current; name a contest or a problem, or --all"),
        (words, false, _) => named(&project, words, &project.problems, "archived")?,
    };
    // An example stays with its dev-dependencies. One that is named is told so by `transfer`.
    problems.retain(|one| !project.is_example(&one.path) || arguments.operands.contains(&one.name));
    let shelf =
        |problem: &Problem| Shelf::archived(&project, &Placement::of(&project, problem).home());
    transfer(&project, problems, shelf)?;

    let next = current::get(&Project::open(&project.root)?)?.map(|next| next.name);
    if let Some(next) = next.filter(|next| round.is_none_or(|round| round.name != *next)) {
        Console::stdout().line(format_args!("the current contest is {next}"));
    }
    Ok(Status::Passed)
}

fn restore(arguments: &Arguments) -> Result<Status> {
    let project = open_project()?;
    let problems = named(&project, &arguments.operands, &archive::problems(&project)?, "in hand")?;
    let moved = transfer(&project, problems, |_| Shelf::in_hand(&project))?;
    if let Some(last) = moved.last() {
        make_current(&Project::open(&project.root)?, last)?;
    }
    Ok(Status::Passed)
}

fn switch(arguments: &Arguments) -> Result<Status> {
    let project = open_project()?;
    let word = &arguments.operands[0];
    if let Some(problem) = members(&project, &project.problems, word).first() {
        make_current(&project, problem)?;
        return Ok(Status::Passed);
    } else if !members(&project, &archive::problems(&project)?, word).is_empty() {
        fail!("{word} is archived; `cargo judge restore {word}` brings it back");
    }
    let homes = project.problems.iter().map(|problem| Placement::of(&project, problem).home());
    let homes: BTreeSet<_> = homes.collect();
    fail!("{}", suggest::unknown("contest", word, homes.iter().map(String::as_str)))
}

fn make_current(project: &Project, problem: &Problem) -> Result<()> {
    let contest = Placement::of(project, problem).home();
    current::set(project, &contest)?;
    let mut console = Console::stdout();
    console.line(format_args!("the current contest is {contest}"));
    for member in members(project, &project.problems, &contest) {
        if let Some(warning) = current::hidden_letter(project, &member) {
            console.warn(warning);
        }
    }
    Ok(())
}

/// The contests and problems among `movable` that `words` name. The others are `there` already.
fn named(
    project: &Project,
    words: &[String],
    movable: &[Problem],
    there: &str,
) -> Result<Vec<Problem>> {
    let all = [project.problems.clone(), archive::problems(project)?].concat();
    let mut problems = Vec::new();
    for word in words {
        let mut found = members(project, &all, word);
        if found.is_empty() {
            found.push(find_problem(project, word)?);
        }
        found.retain(|problem| movable.contains(problem));
        if found.is_empty() {
            Console::stdout().line(format_args!("{word} is {there} already"));
        }
        found.retain(|problem| !problems.contains(problem));
        problems.append(&mut found);
    }
    Ok(problems)
}

fn transfer(
    project: &Project,
    problems: Vec<Problem>,
    shelf: impl Fn(&Problem) -> Shelf,
) -> Result<Vec<Problem>> {
    if problems.is_empty() {
        return Ok(problems);
    }
    let problems = archive::with_all_solutions(project, &problems)?;
    let moves: Vec<_> = problems.iter().map(|problem| (problem.clone(), shelf(problem))).collect();
    let moved = archive::transfer(project, &moves)?;
    let mut console = Console::stdout();
    for (old, new) in problems.iter().zip(&moved) {
        console.line(format_args!("moved {} to {}", old.name, Shown(source(new))));
    }
    Ok(moved)
}
