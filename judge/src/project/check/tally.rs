//! Counting rulings as they come, and choosing which to show in full.

use super::{Event, Log, Subject, Summary};
use crate::base::error::Shown;
use crate::judging::{Case, Ruling, Verdict};

/// Later failures get one line each, so that the first stay on the screen. Cases without an answer
/// have a count of their own.
const EXPLAINED: u64 = 3;

/// The rulings of one test so far.
pub struct Tally<'a> {
    subject: &'a Subject<'a>,
    summary: Summary,
    /// The length of the longest name among the cases.
    width: usize,
    /// What the first accepted run that wrote to standard error wrote.
    stray_stderr: Option<String>,
}

impl<'a> Tally<'a> {
    pub fn new(subject: &'a Subject, cases: &[&Case]) -> Self {
        Tally {
            subject,
            summary: Summary::default(),
            width: cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0),
            stray_stderr: None,
        }
    }

    /// Tells the verdict at once. If the evidence is to be shown too, `explain` may first add to it.
    pub fn enter(
        &mut self,
        case: &Case,
        mut ruling: Ruling,
        log: &Log,
        explain: impl FnOnce(&mut Ruling),
    ) {
        let verdicts = &mut self.summary.verdicts;
        *verdicts.entry(ruling.verdict).or_default() += 1;
        log.tell(Event::Judged { case, ruling: &ruling, width: self.width });

        let failures = verdicts.iter().filter(|(verdict, _)| verdict.is_failure());
        let is_shown = match ruling.verdict {
            Verdict::Accepted => self.subject.options.verbose,
            Verdict::Unchecked => verdicts[&Verdict::Unchecked] <= EXPLAINED,
            _ => failures.map(|(_, count)| count).sum::<u64>() <= EXPLAINED,
        };
        if is_shown {
            explain(&mut ruling);
            log.tell(Event::Explained(&ruling));
        } else if ruling.verdict == Verdict::Accepted && !ruling.stderr.is_empty() {
            self.stray_stderr.get_or_insert(ruling.stderr);
        }
    }

    pub fn finish(self, log: &Log) -> Summary {
        if let Some(stderr) = self.stray_stderr.as_ref().filter(|_| self.summary.is_full_pass())
            && self.subject.options.command.is_none()
        {
            let place = writer(self.subject, stderr).unwrap_or_else(|| "the solution".into());
            log.warn(format!(
                "{place} writes to stderr, which takes time at the judge; `debug!` does not"
            ));
        }
        self.summary
    }
}

/// The line that wrote `stderr`: the one that `dbg!` names, or else the `eprint` in the problem's
/// file whose text opens the most of a line.
fn writer(subject: &Subject, stderr: &str) -> Option<String> {
    let named = stderr.lines().find_map(|line| line.strip_prefix('[')?.split_once("] "));
    if let Some((place, _)) = named.filter(|(place, _)| place.contains(".rs:")) {
        return Some(place.to_owned());
    }
    let path = &subject.problem().ok()?.1.path;
    let text = std::fs::read_to_string(path).ok()?;
    let fitting = text.lines().enumerate().filter_map(|(index, line)| {
        let call = line.split("//").next()?.split_once("eprint")?.1;
        let opening = call.split('"').nth(1).unwrap_or_default().split(['{', '\\']).next()?;
        stderr.contains(opening).then_some((opening.len(), std::cmp::Reverse(index)))
    });
    fitting.max().map(|(_, index)| format!("{}:{}", Shown(path), index.0 + 1))
}
