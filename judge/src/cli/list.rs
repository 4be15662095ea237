//! `cargo judge list`.

use std::collections::BTreeMap;

use super::select::ARCHIVED;
use super::{Arguments, Command, Console, chosen, open_project};
use crate::base::error::Result;
use crate::base::units::count;
use crate::bundler::{Problem, Project};
use crate::cli::report::{BOLD, DIM, GREEN, RED};
use crate::judging::{Cases, Verdict, printable};
use crate::project::archive;
use crate::project::check::{Status, samples_folder};
use crate::project::contest::last_verdict::{self, LastVerdict};
use crate::project::contest::{Placement, current};
use crate::project::facts::Facts;
use crate::project::layout::{archived_in, original};

pub const COMMAND: Command = Command {
    name: "list",
    operands: "[NAME...]",
    summary: "Show the problems by contest, each with its last verdict",
    details: "Without the name of a problem or a contest it shows those in hand: the package's binaries,\n\
              such as src/bin/NAME.rs. A * marks a verdict on code or cases that have changed since.",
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
    /// With whether it is stale.
    last: Option<(LastVerdict, bool)>,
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

    let mut groups = BTreeMap::<_, Vec<_>>::new();
    let mut errors = Vec::new();
    for problem in &problems {
        let place = Placement::of(&project, problem);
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
    show(&groups, &mut console);
    let archived = if is_plain { archive::problems(&project)?.len() } else { 0 };
    if archived > 0 {
        let note = format!("{} archived: list --archived", count(archived as u64, "problem"));
        console.line(format_args!("\n{}", console.report.paint(DIM, note)));
    }
    errors.iter().for_each(|error| console.error(error));
    Ok(if errors.is_empty() { Status::Passed } else { Status::Undecided })
}

fn row(project: &Project, problem: &Problem) -> Result<Row> {
    let first = original(project, &problem.path);
    let facts = Facts::read(&first.as_ref().unwrap_or(problem).path)?;
    let judge = facts.judge();
    Ok(Row {
        name: problem.name.clone(),
        judge: format!("{}{}", judge.name, if judge.has_rust { "" } else { " (no Rust)" }),
        samples: Cases::find(&samples_folder(project, problem))?.cases.len().to_string(),
        last: last_verdict::read(project, problem),
        title: printable(facts.title.unwrap_or_default().as_bytes()),
    })
}

fn show(groups: &BTreeMap<Group, Vec<Row>>, console: &mut Console) {
    let width = |heading: &str, cell: fn(&Row) -> &String| {
        let cells = groups.values().flatten().map(|row| cell(row).chars().count());
        cells.fold(heading.len(), usize::max)
    };
    let names = width("problem", |row| &row.name);
    let judges = width("judge", |row| &row.judge);
    let line = |row: &Row, console: &Console| {
        let Row { name, judge, samples, last, title } = row;
        let verdict = last.map_or("", |(verdict, _)| verdict.abbreviation());
        let padding = " ".repeat(3 - verdict.len());
        let verdict = match last {
            Some((_, true)) => format!("{verdict}*"),
            None | Some((LastVerdict::Ruled(Verdict::Unchecked), _)) => format!("{verdict} "),
            Some((LastVerdict::Ruled(Verdict::Accepted), _)) => {
                console.report.paint(GREEN, verdict) + " "
            }
            Some(_) => console.report.paint(RED, verdict) + " ",
        };
        let line =
            format!("{name:names$}  {judge:judges$}  {samples:>7}  {verdict}{padding}  {title}");
        line.trim_end().to_owned()
    };
    let heading = format!("{:names$}  {:judges$}  samples  last  title", "problem", "judge");
    console.line(console.report.paint(DIM, heading));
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
