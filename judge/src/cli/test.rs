//! `cargo judge test`.

use std::path::PathBuf;

use super::scores::scores_json;
use super::watch::{Dependencies, PAUSE, Snapshot, Watch};
use super::{Arguments, COMMAND_LINE, Command, Console, DEBUG, RUSTC};
use super::{chosen, clipboard, open_project, options, prepare, withdraw_stale};
use crate::base::error::{Result, fail};
use crate::base::json::Json;
use crate::bundler::{Problem, Project};
use crate::cli::report::{DIM, GREEN, RED, YELLOW};
use crate::judging::is_cancelled;
use crate::project::check::{
    self, Event, Filing, Log, Options, Status, Subject, Summary, ToC, samples_folder,
};
use crate::project::contest::last_verdict::{LastVerdict, Pending};
use crate::project::facts::Group::{Bundling, Judging, Running, Translating};

pub const COMMAND: Command = Command {
    name: "test",
    operands: "[NAME...]",
    summary: "Bundle, compile, run the samples, and name the file to paste",
    details: "Without a name it tests every problem. The verdicts are AC, WA, TLE, MLE, RE, OLE and CE;\n\
              a case without an answer is run and marked ?.",
    flags: &[
        ("copy", "", "Put the bundle on the clipboard after a pass"),
        ("watch", "", "Test again on every save; with no name, whichever problem is saved"),
        super::select::ARCHIVED,
        DEBUG,
        ("verbose", "", "Also show the stderr and the conversation of cases that pass"),
        ("cases", "DIR", "Take the cases from a folder, in any of the usual layouts"),
        (
            "case",
            "NAME",
            "Run only this case, folder of cases, or range such as 0..100; may repeat",
        ),
        COMMAND_LINE,
        ("jobs", "N", "Run N cases at a time [default: 1; more if they are many or scored]"),
        ("comment", "TEXT", "Note this with a scored run"),
        ("param", "NAME=VALUE", "Give a constant of param! this value; may repeat"),
        ("json", "", "Print the run as JSON, and the report to standard error"),
        ("forget-best", "", "Start the best scores afresh"),
        RUSTC,
    ],
    keys: &[Bundling, Translating, Running, Judging],
    examples: &[
        "test a --watch --copy",
        "test a --case 2 --debug",
        "test a --time-limit 1s --compare 'float 1e-9'",
        "test --command 'python3 a.py' --cases data --checker 'kattis ./validator'",
    ],
    run,
};

struct Tester<'a> {
    arguments: &'a Arguments,
    options: Options,
    console: Console,
}

fn run(arguments: &Arguments) -> Result<Status> {
    // The whole archive is tested to check the library, not to paste from.
    let filing = if arguments.has("archived") { Filing::None } else { Filing::Replace };
    let options = Options {
        filing,
        fails_fast: !arguments.has("archived"),
        is_watched: arguments.has("watch"),
        to_c: ToC::IfNeeded,
        ..options(arguments)?
    };
    if arguments.has("watch") && arguments.has("forget-best") {
        fail!("--forget-best would forget on every save; run it once without --watch");
    }
    if let Some(other) = ["debug", "command", "case", "param"]
        .into_iter()
        .find(|flag| arguments.has(flag) && arguments.has("copy"))
    {
        fail!("--copy needs a full pass of the bundle to paste, which --{other} does not test");
    }
    let console = if arguments.has("json") { Console::stderr() } else { Console::stdout() };
    let mut tester = Tester { arguments, options, console };
    tester.console.report.all_stderr = tester.options.verbose;
    if arguments.has("command") && arguments.has("cases") && arguments.operands.is_empty() {
        if arguments.has("watch") {
            fail!("--watch needs a problem to watch");
        }
        return tester.test(None, false, &mut Vec::new());
    }
    let project = tester.options.while_finding_compiler(open_project)?;
    let follows_saves = arguments.has("watch") && arguments.operands.is_empty();
    let problems = chosen_or_awaited(&project, arguments)?;
    let mut for_one = vec!["cases", "case", "command", "param", "json"];
    for_one.extend((!follows_saves).then_some("copy"));
    if let Some(flag) = for_one.into_iter().find(|flag| arguments.has(flag) && problems.len() > 1) {
        fail!("--{flag} is for one problem; name it");
    }
    if arguments.has("watch") {
        tester.watch(project, follows_saves && !arguments.has("archived"));
    }
    Ok(tester.round(&project, &problems, &mut Dependencies::new()))
}

/// The problems to test. A watch may start before the first one comes.
fn chosen_or_awaited(project: &Project, arguments: &Arguments) -> Result<Vec<Problem>> {
    let wants_all_in_hand = arguments.operands.is_empty() && !arguments.has("archived");
    match arguments.has("watch") && wants_all_in_hand {
        true => Ok(project.problems.clone()),
        false => chosen(project, arguments),
    }
}

/// Tests a problem, or else the options' command, and shows the report. Adds to `inputs` what the
/// result depends on.
pub(super) fn judge(
    subject: Option<(&Project, &Problem)>,
    options: &Options,
    console: &mut Console,
    inputs: &mut Vec<PathBuf>,
) -> Result<Summary> {
    let pending = subject.and_then(|(project, problem)| Pending::begin(project, problem, options));
    let mut is_unprepared = false;
    let log = Log::new(|event| match event {
        Event::LibraryUnprepared => is_unprepared = true,
        Event::DependsOn(paths) => inputs.extend(paths),
        event => console.show(event),
    });
    let subject = Subject::open(subject, options, &log)?;
    let summary = check::check(&subject, &log)?;
    drop(log);
    if let Some((pending, verdict)) = pending.zip(LastVerdict::of(&summary)) {
        pending.finish(verdict, inputs);
    }
    console.write(&console.report.summary(subject.name, &summary));
    if is_unprepared {
        prepare::start(subject.problem()?.1, options);
    }
    Ok(summary)
}

impl Tester<'_> {
    /// Tests the chosen problems whenever something that they depend on changes; or, if it
    /// `follows_saves`, whichever problem was saved last.
    fn watch(&mut self, mut project: Project, follows_saves: bool) -> ! {
        let mut watch =
            if follows_saves { Watch::following_saves(&project) } else { Watch::default() };
        if follows_saves {
            self.console.line(
                self.console.report.paint(DIM, "waiting for a problem to be saved; Ctrl-C stops"),
            );
        }
        loop {
            let layout =
                Snapshot::now(["Cargo.toml", "src/bin"].map(|part| project.root.join(part)));
            // A file may be gone for a moment while an editor saves it, so no fault ends the watch.
            let reopened = open_project().map(|current| project = current);
            let problems = reopened.and_then(|()| chosen_or_awaited(&project, self.arguments));
            let problems = problems.map_err(|error| self.console.error(error)).unwrap_or_default();
            loop {
                let due = watch.due(&project, &problems);
                std::thread::sleep(PAUSE);
                if layout.is_stale() {
                    break;
                } else if due.is_empty() {
                    continue;
                }
                self.console.clear();
                withdraw_stale(&project.target_dir);
                let is_complete = watch.run(&due, || {
                    let mut seen = Dependencies::new();
                    self.round(&project, &due, &mut seen);
                    seen
                });
                let state =
                    if is_complete { "watching; Ctrl-C stops" } else { "dropped for a newer save" };
                self.console.line(self.console.report.paint(DIM, state));
            }
        }
    }

    /// Tests `problems`, and notes in `seen` what each depended on.
    fn round(
        &mut self,
        project: &Project,
        problems: &[Problem],
        seen: &mut Dependencies,
    ) -> Status {
        let mut results = Vec::new();
        for problem in problems {
            if !results.is_empty() {
                self.console.line("");
            }
            let manifest = project.root.join("Cargo.toml");
            let mut inputs = vec![problem.path.clone(), manifest, samples_folder(project, problem)];
            // Of several, the clipboard would hold whichever passed last.
            let copies = self.arguments.has("copy") && problems.len() == 1;
            let status =
                self.test(Some((project, problem)), copies, &mut inputs).unwrap_or_else(|error| {
                    if !is_cancelled() {
                        self.console.error(error);
                    }
                    Status::Undecided
                });
            if is_cancelled() {
                return Status::Undecided;
            }
            seen.insert(problem.name.clone(), inputs);
            results.push((problem.name.as_str(), status));
        }
        conclude(&results, &mut self.console)
    }

    fn test(
        &mut self,
        subject: Option<(&Project, &Problem)>,
        copies: bool,
        inputs: &mut Vec<PathBuf>,
    ) -> Result<Status> {
        let summary = judge(subject, &self.options, &mut self.console, inputs)?;
        if self.arguments.has("json") {
            Console::stdout().line(summary.scores.as_ref().map_or(Json::Null, scores_json));
        }
        match (summary.status(), &summary.submission) {
            (Status::Passed, Some(submission)) if copies => {
                clipboard::copy(&submission.text, &mut self.console)?
            }
            (Status::Passed, _) if self.options.debug => {
                self.console.line("test once more without --debug for the file to paste");
            }
            (Status::Passed, _) if !self.options.parameters.is_empty() => {
                self.console.line(
                    "write the values into the source, and test once more for the file to paste",
                );
            }
            _ => {}
        }
        Ok(summary.status())
    }
}

/// Sums up several problems, and gives the worst status.
fn conclude(results: &[(&str, Status)], console: &mut Console) -> Status {
    if results.len() > 1 {
        let groups = [
            (Status::Passed, GREEN, "passed"),
            (Status::Failed, RED, "failed"),
            (Status::Undecided, YELLOW, "unchecked"),
        ];
        let parts = groups.into_iter().filter_map(|(status, colour, word)| {
            let names: Vec<_> =
                results.iter().filter(|one| one.1 == status).map(|one| one.0).collect();
            let count = console.report.paint(colour, format_args!("{} {word}", names.len()));
            let listed = if status == Status::Passed {
                count
            } else {
                format!("{count} ({})", names.join(", "))
            };
            (!names.is_empty()).then_some(listed)
        });
        console.line(format_args!(
            "\n{} problems: {}",
            results.len(),
            parts.collect::<Vec<_>>().join(", ")
        ));
    }
    results.iter().map(|&(_, status)| status).max().unwrap_or(Status::Undecided)
}
