//! One run, and its text.

use std::time::Duration;

use crate::judging::{Score, Verdict};

/// A solution's results on some cases.
#[derive(Default)]
pub struct Run {
    pub number: u32,
    /// In seconds since 1970.
    pub started: u64,
    /// The problem's name, which tells its solutions apart.
    pub solution: String,
    pub comment: String,
    /// Each as `NAME=VALUE`.
    pub parameters: Vec<String>,
    pub lower_is_better: bool,
    /// How many cases it set out to run.
    pub planned: usize,
    /// What the problem's file and its bundle are kept as. A command has neither.
    pub source: Option<String>,
    pub bundle: Option<String>,
    pub results: Vec<CaseResult>,
}

/// How one case went.
#[derive(Clone, Debug, PartialEq)]
pub struct CaseResult {
    pub name: String,
    /// The fingerprint of the input, so that a case that is generated anew starts afresh.
    pub input: u64,
    /// The numbers of the input's first line, such as N, with spaces between them.
    pub opening: String,
    pub verdict: Verdict,
    pub score: Option<Score>,
    /// Whether it searched by the clock, and got too little of a core.
    pub is_starved: bool,
    pub time: Duration,
}

const STARVED: &str = "starved";

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

impl CaseResult {
    /// What tells its case from any other, whatever it is called.
    pub fn key(&self) -> String {
        format!("{:016x}", self.input)
    }

    /// Its score, if that counts.
    pub fn counted(&self) -> Option<Score> {
        self.score.filter(|_| self.verdict == Verdict::Accepted && !self.is_starved)
    }

    pub(super) fn line(&self) -> String {
        let score = self.score.map(Score::plain).unwrap_or_default();
        format!(
            "{}\t{}\t{score}\t{}\t{}\t{:016x}\t{}\n",
            one_line(&self.name),
            self.verdict.abbreviation(),
            self.time.as_millis(),
            if self.is_starved { STARVED } else { "" },
            self.input,
            self.opening,
        )
    }

    fn parse(line: &str) -> Option<CaseResult> {
        let fields: Vec<_> = line.split('\t').collect();
        let [name, verdict, score, time, starved, input, opening] = fields[..] else { return None };
        Some(CaseResult {
            name: name.to_owned(),
            input: u64::from_str_radix(input, 16).ok()?,
            opening: opening.to_owned(),
            verdict: Verdict::ALL.into_iter().find(|one| one.abbreviation() == verdict)?,
            score: if score.is_empty() { None } else { Some(score.parse().ok()?) },
            is_starved: starved == STARVED,
            time: Duration::from_millis(time.parse().ok()?),
        })
    }
}

impl Run {
    pub(super) fn heading(&self) -> String {
        let lines = [
            ("started", self.started.to_string()),
            ("solution", self.solution.clone()),
            ("comment", self.comment.clone()),
            ("parameters", self.parameters.join(" ")),
            ("score", if self.lower_is_better { "low" } else { "high" }.to_owned()),
            ("cases", self.planned.to_string()),
            ("source", self.source.clone().unwrap_or_default()),
            ("bundle", self.bundle.clone().unwrap_or_default()),
        ];
        lines.iter().map(|(key, value)| format!("# {key} {}\n", one_line(value))).collect()
    }

    /// The run that `text` tells of, or the number of a line that makes no sense.
    pub(super) fn parse(number: u32, text: &str) -> Result<Run, usize> {
        let mut run = Run { number, ..Run::default() };
        // A last line without its end is still being written, or never was.
        let whole = text.trim_start_matches('\u{feff}').rsplit_once('\n').unwrap_or_default().0;
        for (line_number, line) in
            (1usize..).zip(whole.split('\n').map(|line| line.trim_end_matches('\r')))
        {
            match line.strip_prefix("# ").filter(|_| !line.contains('\t')) {
                Some(fact) => run.state(fact).ok_or(line_number)?,
                None if line.is_empty() => {}
                None => run.results.push(CaseResult::parse(line).ok_or(line_number)?),
            }
        }
        Ok(run)
    }

    fn state(&mut self, fact: &str) -> Option<()> {
        let (key, value) = fact.split_once(' ').unwrap_or((fact, ""));
        let kept = u64::from_str_radix(value, 16).is_ok().then(|| value.to_owned());
        match key {
            "started" => self.started = value.parse().ok()?,
            "solution" => self.solution = value.to_owned(),
            "comment" => self.comment = value.to_owned(),
            "parameters" => self.parameters = value.split_whitespace().map(String::from).collect(),
            "score" => self.lower_is_better = value == "low",
            "cases" => self.planned = value.parse().ok()?,
            "source" => self.source = kept,
            "bundle" => self.bundle = kept,
            _ => {}
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_run_opens_whole_however_it_was_saved() {
        let text = "# started 5\n# comment a # b\n# score low\n# cases 3\n\
                    # x\tAC\t1.5\t20\t\t00000000000000ff\t7 8\nb\tTLE\t\t9\tstarved\t0000000000000001\t\n";
        for saved in [text.to_owned(), format!("\u{feff}{}c\tA", text.replace('\n', "\r\n"))] {
            let run = Run::parse(1, &saved).unwrap();
            assert_eq!((run.started, &*run.comment, run.lower_is_better), (5, "a # b", true));
            let lines: String = run.results.iter().map(CaseResult::line).collect();
            assert!(run.results.len() == 2 && text.ends_with(&lines), "{lines}");
        }
        assert_eq!(Run::parse(1, &text.replace("TLE", "?!")).err(), Some(6));
    }
}
