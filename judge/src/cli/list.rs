//! `cargo judge list`.

use std::collections::BTreeMap;

use super::select::ARCHIVED;
use super::{Arguments, Command, Console, chosen, open_project};
use crate::base::error::Result;
use crate::base::units::count;
use crate::bundler::{Problem, Project};
use crate::cli::report::{BOLD, DIM, GREEN, RED};
use crate::judging::{Cases, printable};
use crate::project::archive;
use crate::project::check::{Status, samples_folder};
use crate::project::contest::{Place, current, last_verdict};
use crate::project::facts::Facts;
use crate::project::layout::archived_in;

pub const COMMAND: Command = Command {
    name: "list",
    operands: "[NAME...]",
    summary: "Show the problems by contest, each with its last verdict",
    details: "Without the name of a problem or a contest it shows those in hand: the package's binaries,\n\
              such as src/bin/NAME.rs. A * marks a verdict on a file that has been edited since.",
    flags: &[ARCHIVED],
    keys: &[],
    examples: &["list", "list abc300", "list --archived"],
    run,
};

/// A line of the table.
#[derive(Default)]
struct Row {
    name: String,
    judge: String,
    samples: String,
    verdict: String,
    title: String,
}

/// The heading of some rows. In this order, the current contest is nearest to the prompt.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    NoContest,
    Archived(String),
    InHand(String),
    Current(String),
}

fn run(arguments: &Arguments) -> Result<Status> {
    let project = open_project()?;
    let mut console = Console::stdout();
    let is_plain = arguments.operands.is_empty() && !arguments.has(ARCHIVED.0);
    let problems = if is_plain { project.problems.clone() } else { chosen(&project, arguments)? };
    let current = current::get(&project)?.map(|round| round.name);

    let heading = Row {
        name: "problem".into(),
        judge: "judge".into(),
        samples: "samples".into(),
        verdict: "last".into(),
        title: "title".into(),
    };
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    let mut errors = Vec::new();
    for problem in &problems {
        let place = Place::of(&project, problem);
        let group = match place.home() {
            home if archived_in(&project, problem).is_some() => Group::Archived(home),
            home if current.as_ref() == Some(&home) => Group::Current(home),
            _ => place.contest.map_or(Group::NoContest, Group::InHand),
        };
        let row = row(&project, problem).unwrap_or_else(|error| {
            errors.push(error);
            Row {
                name: problem.name.clone(),
                judge: "?".into(),
                samples: "?".into(),
                ..Row::default()
            }
        });
        groups.entry(group).or_default().push(row);
    }
    show(&heading, &groups, &mut console);
    let archived = if is_plain { archive::problems(&project)?.len() } else { 0 };
    if archived > 0 {
        let note = format!("{} archived: list --archived", count(archived as u64, "problem"));
        console.line(format_args!("\n{}", console.report.paint(DIM, note)));
    }
    errors.iter().for_each(|error| console.error(error));
    Ok(if errors.is_empty() { Status::Passed } else { Status::Undecided })
}

fn row(project: &Project, problem: &Problem) -> Result<Row> {
    let facts = Facts::read(&problem.path)?;
    let judge = facts.judge();
    let verdict = match last_verdict::read(project, problem) {
        Some((verdict, true)) => format!("{verdict}*"),
        Some((verdict, false)) => verdict,
        None => String::new(),
    };
    Ok(Row {
        name: problem.name.clone(),
        judge: format!("{}{}", judge.name, if judge.has_rust { "" } else { " (no Rust)" }),
        samples: Cases::find(&samples_folder(project, problem))?.cases.len().to_string(),
        verdict,
        title: printable(facts.title.unwrap_or_default().as_bytes()),
    })
}

fn show(heading: &Row, groups: &BTreeMap<Group, Vec<Row>>, console: &mut Console) {
    let rows = || groups.values().flatten().chain([heading]);
    let names = rows().map(|row| row.name.chars().count()).max().unwrap_or(0);
    let judges = rows().map(|row| row.judge.chars().count()).max().unwrap_or(0);
    let line = |row: &Row, console: &Console| {
        let Row { name, judge, samples, verdict, title } = row;
        let padding = " ".repeat(heading.verdict.len().saturating_sub(verdict.len()));
        let verdict = match verdict.as_str() {
            "AC" => console.report.paint(GREEN, verdict),
            "WA" | "TLE" | "MLE" | "RE" | "OLE" | "CE" => console.report.paint(RED, verdict),
            _ => verdict.clone(),
        };
        let line =
            format!("{name:names$}  {judge:judges$}  {samples:>7}  {verdict}{padding}  {title}");
        line.trim_end().to_owned()
    };
    console.line(console.report.paint(DIM, line(heading, console)));
    for (group, rows) in groups {
        let title = match group {
            Group::NoContest => None,
            Group::Archived(name) => Some(format!("{name} (archived)")),
            Group::InHand(name) => Some(name.clone()),
            Group::Current(name) => Some(format!("{name} (current)")),
        };
        if let Some(title) = title {
            console.line(format_args!("\n{}", console.report.paint(BOLD, title)));
        }
        rows.iter().for_each(|row| console.line(line(row, console)));
    }
}
