//! Putting events and results into words.

use std::fmt::Display;

use crate::base::error::Shown;
use crate::base::units::{self, count};
use crate::judging::{Excerpt, Ruling, Verdict};
use crate::project::check::{Event, Status, Submission, Summary};
use crate::project::facts::{Facts, OTHER, Source};

/// The compiler's later errors get one line each once the earlier have taken so many, so that the
/// first stays on the screen; and only so many get even that.
const ERROR_LINES: usize = 24;
const ERRORS_LISTED: usize = 4;

/// How many of the last lines of standard error are shown, unless all are asked for.
const STDERR_LINES: usize = 12;

/// An escape sequence's parameters.
#[derive(Clone, Copy)]
pub struct Colour(&'static str);

pub const BOLD: Colour = Colour("1");
pub const DIM: Colour = Colour("2");
pub const RED: Colour = Colour("1;31");
pub const GREEN: Colour = Colour("1;32");
pub const YELLOW: Colour = Colour("1;33");

/// Writes the report on one problem after another.
#[derive(Default)]
pub struct Report {
    pub coloured: bool,
    /// Whether to show all that is kept of standard error.
    pub all_stderr: bool,
}

pub fn abbreviation(verdict: Verdict) -> (&'static str, Colour) {
    let colour = match verdict {
        Verdict::Accepted => GREEN,
        Verdict::Unchecked => YELLOW,
        _ => RED,
    };
    (verdict.abbreviation(), colour)
}

impl Report {
    pub fn paint(&self, Colour(colour): Colour, text: impl Display) -> String {
        if self.coloured { format!("\x1b[{colour}m{text}\x1b[0m") } else { text.to_string() }
    }

    /// The lines for `event`, each with its newline. Progress leaves none.
    pub fn event(&self, event: &Event) -> String {
        match event {
            Event::Progress(_) | Event::DependsOn(_) | Event::LibraryUnprepared => String::new(),
            Event::Begun(name, facts) => {
                format!("{}  {}\n", self.paint(BOLD, name), self.paint(DIM, conditions(facts)))
            }
            Event::Warning(warning) => format!("{} {warning}\n", self.paint(YELLOW, "warning:")),
            Event::Rejected(messages) => {
                let messages = first_errors(messages);
                let lines = messages.trim_end().lines().map(|line| match line.split_once(':') {
                    Some((kind, rest)) if kind.starts_with("error") => {
                        format!("{}:{}\n", self.paint(RED, kind), self.paint(BOLD, rest))
                    }
                    _ => format!("{line}\n"),
                });
                lines.collect()
            }
            Event::Explained(ruling) => self.evidence(ruling),
            Event::Recalled(case, ruling) => {
                format!(
                    "  {}\n{}",
                    self.paint(BOLD, format_args!("case {}", case.name)),
                    self.evidence(ruling)
                )
            }
            Event::Judged { case, ruling, width } => {
                self.ruling(&format!("{:width$}", case.name), ruling, "")
            }
            Event::Scored { case, ruling, standing, width } => {
                let score = ruling.score.map(|score| self.standing(score, *standing));
                self.ruling(&format!("{:width$}", case.name), ruling, &score.unwrap_or_default())
            }
        }
    }

    /// A case's line.
    pub fn ruling(&self, name: &str, ruling: &Ruling, score: &str) -> String {
        let (word, colour) = abbreviation(ruling.verdict);
        let reason = ruling.reason.lines().next().unwrap_or_default();
        let line = format!(
            "  {} {name} {:>5} ms {:>10}  {score}{reason}",
            self.paint(colour, format_args!("{word:3}")),
            ruling.cpu.as_millis(),
            units::mebibytes(ruling.memory),
        );
        format!("{}\n", line.trim_end())
    }

    /// What follows a case's line, where it is shown in full.
    pub fn evidence(&self, ruling: &Ruling) -> String {
        let mut text: String =
            ruling.reason.lines().skip(1).map(|line| format!("      {line}\n")).collect();
        for (title, excerpt) in &ruling.evidence {
            let colour = if title == "expected" { GREEN } else { RED };
            text +=
                &format!("      {}\n{}", self.paint(BOLD, title), self.excerpt(excerpt, colour));
        }
        text += &self.passage("stderr", &ruling.stderr);
        text.extend(ruling.findings.iter().map(|(title, finding)| self.passage(title, finding)));
        text.extend(
            ruling
                .hints
                .iter()
                .map(|hint| format!("      {} {hint}\n", self.paint(YELLOW, "hint:"))),
        );
        text
    }

    /// The last lines of `text` under a title, or nothing if it has none.
    fn passage(&self, title: &str, text: &str) -> String {
        let is_news =
            |line: &&str| !line.is_empty() && !line.starts_with("note: run with `RUST_BACK");
        let mut lines: Vec<_> = text.lines().filter(is_news).collect();
        if lines.is_empty() {
            return String::new();
        } else if !self.all_stderr && lines.len() > STDERR_LINES {
            lines.splice(..=lines.len() - STDERR_LINES, ["..."]);
        }
        let lines: String =
            lines.iter().map(|line| format!("{:10}{}\n", "", without_sysroot(line))).collect();
        format!("      {}\n{lines}", self.paint(BOLD, title))
    }

    /// How a run ended that nobody checks.
    pub fn ending(&self, ruling: &Ruling) -> String {
        let used = format!("{} ms, {}", ruling.cpu.as_millis(), units::mebibytes(ruling.memory));
        let (word, colour) = abbreviation(ruling.verdict);
        match ruling.verdict.is_failure() {
            true => format!("{} {used}: {}", self.paint(colour, word), ruling.reason),
            false => self.paint(DIM, used),
        }
    }

    fn excerpt(&self, excerpt: &Excerpt, colour: Colour) -> String {
        let gutter = |label: &dyn Display| self.paint(DIM, format_args!("{label:>10} |"));
        let mut text = String::new();
        for (number, line) in &excerpt.lines {
            let mark = excerpt.mark.filter(|(marked, _)| marked == number);
            let number = gutter(number);
            let Some((_, column)) = mark else {
                text += &format!("{number} {line}\n");
                continue;
            };
            let (before, rest) = line.split_at(column);
            let (token, after) = rest.split_at(rest.find([' ', '\t']).unwrap_or(rest.len()));
            let indent: String = before.chars().map(blank_of_same_width).collect();
            text += &format!("{number} {before}{}{after}\n", self.paint(colour, token));
            text += &format!("{} {indent}{}\n", gutter(&""), self.paint(colour, "^"));
        }
        let remark = match excerpt.cut_from {
            Some(size) => format!("... {} in all", count(size, "byte")),
            None if excerpt.lines.is_empty() => "(empty)".to_owned(),
            None => return text,
        };
        format!("{text}{} {}\n", gutter(&""), self.paint(DIM, remark))
    }

    /// The last lines on a problem: the count of each verdict, and the file to paste.
    pub fn summary(&self, name: &str, summary: &Summary) -> String {
        let counts = summary.verdicts.iter().map(|(&verdict, number)| match verdict {
            Verdict::Unchecked => format!("{number} unchecked"),
            _ => format!("{number} {}", abbreviation(verdict).0),
        });
        let counts = counts.collect::<Vec<_>>().join(", ");
        let (colour, word, detail) = match summary.status() {
            _ if summary.rejected => (RED, "failed", "CE"),
            Status::Passed => (GREEN, "passed", &*counts),
            Status::Failed => (RED, "failed", &*counts),
            Status::Undecided if counts.is_empty() => (YELLOW, "unchecked", "no cases"),
            Status::Undecided if summary.has_scores() => (YELLOW, "unchecked", &*counts),
            Status::Undecided => (YELLOW, "unchecked", "no case has an answer"),
        };
        let left_out = match summary.left_out {
            0 => String::new(),
            number => format!("; {} not run", count(number as u64, "case")),
        };
        let mut text: String = summary.scores.iter().map(|scores| self.scores(scores)).collect();
        text += &format!("{} {name}: {detail}{left_out}\n", self.paint(colour, word));
        if let Some(Submission { text: bundle, path }) = &summary.submission {
            let verb = if summary.is_full_pass() { "paste" } else { "bundle" };
            let path = self.paint(BOLD, Shown(path));
            let size = count(bundle.len() as u64, "byte");
            text += &format!("{verb} {path} ({size})\n");
        }
        text
    }
}

/// The compiler's `messages`, with only the first errors in full.
fn first_errors(messages: &str) -> String {
    let text = format!("\n{}", messages.trim_end());
    let mut errors = text.split("\nerror");
    let mut shown = errors.next().unwrap_or_default().to_owned();
    let mut errors = errors.filter(|error| !error.starts_with(": aborting")).peekable();
    let fits = |shown: &str, error: &str| {
        !shown.contains("\nerror") || shown.lines().count() + error.lines().count() <= ERROR_LINES
    };
    while let Some(error) = errors.next_if(|error| fits(&shown, error)) {
        shown += &format!("\nerror{error}");
    }
    for error in errors.by_ref().take(ERRORS_LISTED) {
        let place = place_of(error).map(|place| format!(" ({place})")).unwrap_or_default();
        shown += &format!("\nerror{}{place}", error.lines().next().unwrap_or_default());
    }
    if let more @ 1.. = errors.count() {
        shown += &format!("\n... and {}", count(more as u64, "more error"));
    }
    shown.trim_start_matches('\n').to_owned()
}

/// Where a compiler's `error` is. For one inside another file's macro, that is the call.
fn place_of(error: &str) -> Option<&str> {
    let quotation = error.split("\nnote:").next()?;
    let call = quotation.split_once("in this macro invocation").and_then(|(before, _)| {
        before.lines().rev().find_map(|line| line.trim_start().strip_prefix("::: "))
    });
    call.or_else(|| error.lines().find_map(|line| line.trim_start().strip_prefix("--> ")))
}

/// A panic's line, with a file of std named from its crate on.
fn without_sysroot(line: &str) -> String {
    let parts = line.split_once(" panicked at ").and_then(|(who, place)| {
        let (folder, file) = place.rsplit_once("/library/")?;
        folder.contains("rust").then(|| format!("{who} panicked at {file}"))
    });
    parts.unwrap_or_else(|| line.to_owned())
}

/// What takes as much room on a terminal as `letter`. East Asian scripts take two columns.
fn blank_of_same_width(letter: char) -> &'static str {
    match letter {
        '\t' => "\t",
        '\u{2e80}'..='\u{d7a3}' | '\u{ff01}'..='\u{ff60}' | '\u{1f300}'.. => "  ",
        _ => " ",
    }
}

/// The judge and the limits, in a line.
fn conditions(facts: &Facts) -> String {
    let judge = facts.judge();
    let limits = facts.limits();
    let limits = format!("{}, {}", units::time(limits.time), units::size(limits.memory));
    let rustc = facts.rust_version().map(|minor| match judge.source {
        _ if Some(minor) != judge.rustc => format!(" (rustc 1.{minor})"),
        Source::Own => format!(" (rustc 1.{minor})"),
        _ => format!(" (reported: rustc 1.{minor} or later)"),
    });
    if *judge == OTHER {
        limits
    } else {
        format!("{}{}, {limits}", judge.name, rustc.unwrap_or_default())
    }
}
