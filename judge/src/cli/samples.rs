//! The check of `cargo test`: one test for each problem, which runs its bundle on its samples.
//!
//! It finds the problems as it runs, so it stands in for Rust's test harness, and takes those of
//! its arguments that choose tests.

use std::path::Path;
use std::process::ExitCode;

use super::Console;
use super::report::Report;
use crate::base::error::Result;
use crate::bundler::{Problem, Project};
use crate::judging::{Cases, dialogue};
use crate::project::check::{self, Log, Options, Status, Subject, samples_folder};
use crate::project::facts::Facts;

/// The harness's flags whose value may be the next word.
const TAKING_A_VALUE: [&str; 5] = ["--color", "--format", "--logfile", "--test-threads", "-Z"];

/// Which tests the arguments ask for.
#[derive(Default)]
struct Selection {
    wanted: Vec<String>,
    skipped: Vec<String>,
    flags: Vec<String>,
}

impl Selection {
    fn read(mut words: impl Iterator<Item = String>) -> Selection {
        let mut selection = Selection::default();
        while let Some(word) = words.next() {
            match word.split_once('=') {
                Some(("--skip", name)) => selection.skipped.push(name.to_owned()),
                _ if word == "--skip" => selection.skipped.extend(words.next()),
                _ if TAKING_A_VALUE.contains(&&*word) => drop(words.next()),
                _ if word.starts_with('-') => selection.flags.push(word),
                _ => selection.wanted.push(word),
            }
        }
        selection
    }

    fn has(&self, flag: &str) -> bool {
        self.flags.iter().any(|given| given == flag)
    }

    fn takes(&self, name: &str) -> bool {
        let fits = |word: &String| name == word || (!self.has("--exact") && name.contains(word));
        (self.wanted.is_empty() || self.wanted.iter().any(fits))
            && !self.skipped.iter().any(fits)
            && !self.has("--ignored")
    }
}

/// Runs the tests of the project in `root` that the program's arguments choose.
pub fn main(root: impl AsRef<Path>) -> ExitCode {
    let selection = Selection::read(std::env::args().skip(1));
    let mut console = Console::stdout();
    let project = match Project::open(root.as_ref()) {
        Ok(project) => project,
        Err(error) => {
            console.error(error);
            return ExitCode::FAILURE;
        }
    };
    let problems = project.problems.iter().filter(|problem| selection.takes(&problem.name));
    if selection.has("--list") {
        problems.for_each(|problem| console.line(format_args!("{}: test", problem.name)));
        return ExitCode::SUCCESS;
    }
    let [mut passed, mut failed, mut ignored] = [0; 3];
    for problem in problems {
        let name = &problem.name;
        if !has_something_to_check(&project, problem) {
            ignored += 1;
            console.line(format_args!("test {name} ... ignored, no answers in samples/{name}"));
        } else if let Some(report) = failure(&project, problem) {
            failed += 1;
            console.line(format_args!("test {name} ... FAILED\n{report}"));
        } else {
            passed += 1;
            console.line(format_args!("test {name} ... ok"));
        }
    }
    let result = if failed == 0 { "ok" } else { "FAILED" };
    console.line(format_args!(
        "\ntest result: {result}. {passed} passed; {failed} failed; {ignored} ignored\n"
    ));
    ExitCode::from(u8::from(failed > 0))
}

/// What cannot be read counts, so that its test fails and says why.
fn has_something_to_check(project: &Project, problem: &Problem) -> bool {
    let folder = samples_folder(project, problem);
    let (Ok(found), Ok(facts)) = (Cases::find(&folder), Facts::read(&problem.path)) else {
        return true;
    };
    let interactive = facts.interactor.is_some()
        || !matches!(check::helpers::usual_source(&folder, "interactor"), Ok(None));
    found.cases.iter().any(|case| interactive || case.answer.is_some() || dialogue(case).is_some())
}

/// The judge's report, unless the samples are accepted.
fn failure(project: &Project, problem: &Problem) -> Option<String> {
    let mut text = String::new();
    match check(project, problem, &mut text) {
        Ok(Status::Passed) => None,
        Ok(_) => Some(text),
        Err(error) => Some(format!("{text}error: {error}")),
    }
}

fn check(project: &Project, problem: &Problem, text: &mut String) -> Result<Status> {
    let options = Options::default();
    let report = Report::default();
    let log = Log::new(|event| *text += &report.event(&event));
    let summary = check::check(&Subject::open(Some((project, problem)), &options, &log)?, &log)?;
    drop(log);
    *text += &report.summary(&problem.name, &summary);
    Ok(summary.status())
}
