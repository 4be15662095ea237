//! `cargo judge list`.

use super::{Arguments, Command, Console, open_project};
use crate::bundle::{Problem, Project};
use crate::check::{Status, samples_folder};
use crate::error::Result;
use crate::facts::Facts;
use crate::report::DIM;
use crate::runner::{Cases, printable};

pub const COMMAND: Command = Command {
    name: "list",
    operands: "",
    summary: "Show each problem with its judge and its number of samples",
    details: "A problem is a binary of the package, such as src/bin/NAME.rs.",
    flags: &[],
    keys: &[],
    examples: &["list"],
    run,
};

fn run(_: &Arguments) -> Result<Status> {
    let (project, mut console) = (open_project()?, Console::stdout());
    let mut rows = vec![["problem", "judge", "samples", "title"].map(String::from)];
    let mut errors = Vec::new();
    for problem in &project.problems {
        rows.push(row(&project, problem).unwrap_or_else(|error| {
            errors.push(error);
            [&problem.name, "?", "?", ""].map(String::from)
        }));
    }
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let (names, judges) = (width(0), width(1));
    for (index, [name, judge, samples, title]) in rows.iter().enumerate() {
        let line = format!("{name:names$}  {judge:judges$}  {samples:>7}  {title}");
        let line = line.trim_end();
        console.line(if index == 0 { console.report.paint(DIM, line) } else { line.into() });
    }
    errors.iter().for_each(|error| console.error(error));
    Ok(if errors.is_empty() { Status::Passed } else { Status::Undecided })
}

fn row(project: &Project, problem: &Problem) -> Result<[String; 4]> {
    let facts = Facts::read(&problem.path)?;
    let judge =
        format!("{}{}", facts.judge().name, if facts.judge().has_rust { "" } else { " (no Rust)" });
    let samples = Cases::find(&samples_folder(project, &problem.name))?.cases.len();
    let title = printable(facts.title.unwrap_or_default().as_bytes());
    Ok([problem.name.clone(), judge, samples.to_string(), title])
}
