//! `cargo judge runs`.

use std::io::Write;
use std::path::Path;
use std::time::SystemTime;

use super::report::DIM;
use super::scores::{cases_json, figure, outline_json, percent, run_json, visualiser};
use super::select::find_problem;
use super::{Arguments, Command, Console, open_project};
use crate::base::error::{Context, Result, Shown, fail};
use crate::base::files;
use crate::base::json::Json;
use crate::base::units::grouped;
use crate::project::check::{Status, outputs, samples_folder};
use crate::project::recipe::Recipe;
use crate::project::runs::{Bests, Comparison, History, Review};

pub const COMMAND: Command = Command {
    name: "runs",
    operands: "NAME [RUN] [LATER_RUN]",
    summary: "Show a scored problem's runs, one of them, or two compared",
    details: "Every test of a scored problem is a run, with a number. They are kept in samples/NAME/.runs/.",
    flags: &[
        ("source", "", "Print the problem's file as it was in RUN"),
        ("bundle", "", "Print the bundle of RUN, with all the code that it used"),
        ("html", "FILE", "Write a page that plots the history, and scores against the input"),
        ("json", "", "Print JSON"),
    ],
    keys: &[],
    examples: &["runs a", "runs a 3 7", "runs a 3 --source > old.rs", "runs a --html runs.html"],
    run,
};

/// The page holds the cases of so many of the latest runs.
const RUNS_WITH_CASES: usize = 50;

fn run(arguments: &Arguments) -> Result<Status> {
    let project = open_project()?;
    let problem = find_problem(&project, &arguments.operands[0])?;
    let history = History::of(&samples_folder(&project, &problem));
    let bests = Bests::of(&history)?;
    let stated = Recipe::new(&project, &problem.path, &Vec::new())?.facts().lower_is_better;
    let review = |number: u32| {
        let mut run = history.read(number)?;
        run.lower_is_better = stated.unwrap_or(run.lower_is_better);
        Ok(Review::of(run, &bests))
    };
    let numbers = arguments.operands[1..]
        .iter()
        .map(|word| word.parse().context(format_args!("the run `{word}`")));
    let mut chosen = numbers.map(|number| review(number?)).collect::<Result<Vec<_>>>()?;
    let wanted = ["source", "bundle"].into_iter().find(|flag| arguments.has(flag));
    let mut console = Console::stdout();

    match (chosen.pop(), wanted) {
        (Some(_), _) if arguments.has("html") => fail!("--html shows all runs; name none"),
        (Some(Review { run, .. }), Some(flag)) if chosen.is_empty() => {
            let Some(name) = (if flag == "source" { run.source } else { run.bundle }) else {
                fail!("run {} judged a command, and so has no {flag}", run.number);
            };
            let path = history.source(&name);
            std::io::stdout()
                .write_all(&std::fs::read(&path).at(&path)?)
                .context("standard output")?;
        }
        (_, Some(flag)) => fail!("--{flag} is for one run; name it"),
        (Some(last), None) => {
            let comparison = match chosen.first() {
                Some(first) => Comparison::of(&first.run, &last.run),
                None => history.compare_with_previous(&last.run)?,
            };
            let outputs = outputs(&project.target_dir, &last.run.solution, last.run.number);
            if arguments.has("json") {
                console.line(Json::object(run_json(&last, comparison.as_ref(), &outputs)));
                return Ok(Status::Passed);
            }
            let mut text: String =
                chosen.iter().chain([&last]).map(|one| console.report.review(one)).collect();
            match &comparison {
                Some(comparison) => text += &console.report.comparison(comparison),
                None if chosen.is_empty() => {}
                None => text += "the two have no scored case in common\n",
            }
            console.write(&(text + &visualiser(&last, comparison.as_ref(), &outputs)));
        }
        (None, None) => {
            let all = history.numbers().into_iter().map(review).collect::<Result<Vec<_>>>()?;
            if let Some(file) = arguments.value("html") {
                files::replace(Path::new(file), page(&problem.name, &all).as_bytes())?;
                console.line(format_args!("wrote {}", Shown(Path::new(file))));
            } else if arguments.has("json") {
                console.line(Json::Array(
                    all.iter().map(|one| Json::object(outline_json(one))).collect(),
                ));
            } else if all.is_empty() {
                fail!("{} has no runs; a test with scores makes one", problem.name);
            } else {
                table(&problem.name, &all, &mut console);
            }
        }
    }
    Ok(Status::Passed)
}

fn table(name: &str, all: &[Review], console: &mut Console) {
    let line = |[run, age, cases, failed, mean, relative, slowest]: [&str; 7]| {
        format!("{run:>4} {age:>7} {cases:>9} {failed:>6} {mean:>14} {relative:>9} {slowest:>8}")
    };
    let heading = line(["run", "age", "cases", "failed", "mean", "relative", "slowest"]);
    console.line(console.report.paint(DIM, heading));
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    for review in all {
        let run = &review.run;
        let cases = match run.results.len() {
            done if done < run.planned => format!("{done}/{}", run.planned),
            done => done.to_string(),
        };
        let figures = line([
            &run.number.to_string(),
            &age(now.saturating_sub(run.started)),
            &cases,
            &review.failures().count().to_string(),
            &review.mean().map(figure).unwrap_or_default(),
            &review.relative().map(percent).unwrap_or_default(),
            &review.slowest().map(|one| grouped(one.time.as_millis()) + " ms").unwrap_or_default(),
        ]);
        let other = (run.solution != name).then_some(&run.solution);
        let notes: Vec<_> =
            other.into_iter().chain(&run.parameters).chain([&run.comment]).cloned().collect();
        console.line(format!("{figures}  {}", notes.join(" ")).trim_end());
    }
}

fn age(seconds: u64) -> String {
    match seconds / 60 {
        minutes @ ..120 => format!("{minutes} min"),
        minutes @ ..2880 => format!("{} h", minutes / 60),
        minutes => format!("{} days", minutes / 1440),
    }
}

/// The page gets its data as JSON, in which no text can end the script.
fn page(name: &str, all: &[Review]) -> String {
    let runs = all.iter().enumerate().map(|(index, review)| {
        let mut members = outline_json(review);
        if index + RUNS_WITH_CASES >= all.len() {
            members.push(("cases", cases_json(review, None)));
        }
        Json::object(members)
    });
    let data = Json::object([("problem", name.into()), ("runs", Json::Array(runs.collect()))]);
    include_str!("runs.html").replace("@DATA@", &data.to_string().replace('<', "\\u003c"))
}
