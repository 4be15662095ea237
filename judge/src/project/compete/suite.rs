//! What a file of cargo-compete's, such as `testcases/a.yml`, says.

use std::time::Duration;

use super::yaml::{self, Fault, Node, Value};
use crate::base::terms::{Compare, Tolerance};
use crate::base::units::parse_time;

/// A problem's cases, and how they are judged.
#[derive(Default)]
pub struct Suite {
    pub time_limit: Option<Duration>,
    pub compare: Option<Compare>,
    /// A command in testlib's convention.
    pub checker: Option<String>,
    pub cases: Vec<Sample>,
    /// The folders of further cases, from the file's own.
    pub folders: Vec<String>,
    /// Whether it asks for the judge's own tests, which cargo-compete downloads.
    pub wants_system_tests: bool,
}

pub struct Sample {
    pub name: String,
    pub input: String,
    pub answer: Option<String>,
}

impl Suite {
    pub fn parse(text: &str) -> Result<Suite, Fault> {
        let document = yaml::parse(text)?;
        let [kind, time, matching, cases, extend] =
            document.fields(["type", "timelimit", "match", "cases", "extend"])?;
        let kind = kind.unwrap_or(&document);
        if !matches!(kind.text(), Ok("Batch" | "Interactive" | "Unsubmittable")) {
            return kind.fault("`type` must be Batch, Interactive or Unsubmittable");
        }
        let mut suite = Suite { time_limit: time.map(duration).transpose()?, ..Suite::default() };
        matching.map_or(Ok(()), |matching| suite.read_match(matching))?;
        for (number, case) in (1..).zip(cases.map_or(Ok(&[][..]), Node::list)?) {
            let [name, input, answer] = case.fields(["name", "in", "out"])?;
            let text =
                |node: Option<&Node>| node.map(|node| node.text().map(String::from)).transpose();
            let Some(input) = text(input)? else { return case.fault("the case has no `in`") };
            let name = text(name)?.unwrap_or_else(|| format!("case{number}"));
            suite.cases.push(Sample { name, input, answer: text(answer)? });
        }
        for more in extend.map_or(Ok(&[][..]), Node::list)? {
            // The patterns `in` and `out` are not needed: one rule pairs the files of any folder.
            let [kind, path, ..] = more.fields(["type", "path", "in", "out", "problem"])?;
            match (kind.map(Node::text).transpose()?, path) {
                (Some("Text"), Some(path)) => suite.folders.push(path.text()?.to_owned()),
                (Some("SystemTestCases"), _) => suite.wants_system_tests = true,
                _ => return more.fault("expected `type: Text` with a `path`, or SystemTestCases"),
            }
        }
        Ok(suite)
    }

    fn read_match(&mut self, matching: &Node) -> Result<(), Fault> {
        if let Value::Text(name) = &matching.value {
            self.compare = Some(match name.as_str() {
                "Exact" => Compare::Exact,
                "Lines" => Compare::Lines,
                "SplitWhitespace" => Compare::default(),
                _ => {
                    return matching
                        .fault("expected Exact, Lines, SplitWhitespace, Float or Checker");
                }
            });
            return Ok(());
        }
        let [float, checker] = matching.fields(["Float", "Checker"])?;
        if let Some(float) = float {
            let [absolute, relative] = float.fields(["absolute_error", "relative_error"])?;
            let tolerance = Tolerance { absolute: error(absolute)?, relative: error(relative)? };
            self.compare = Some(Compare::Tokens { ignore_case: false, tolerance: Some(tolerance) });
        }
        if let Some(checker) = checker {
            let [command, _] = checker.fields(["cmd", "shell"])?;
            let script = format!(
                "export INPUT=\"$1\" ACTUAL_OUTPUT=\"$2\" EXPECTED_OUTPUT=\"$3\"; (\n{}\n) || exit 1",
                command.unwrap_or(checker).text()?
            );
            self.checker = Some(format!("bash -c '{}' checker", script.replace('\'', r"'\''")));
        }
        Ok(())
    }
}

/// A time such as `2s 500ms`.
fn duration(node: &Node) -> Result<Duration, Fault> {
    let parts = node.text()?.split_whitespace().map(|part| match part.strip_suffix('m') {
        Some(minutes) => parse_time(&format!("{minutes}min")),
        None => parse_time(part),
    });
    parts.sum::<Result<_, _>>().or_else(|cause| node.fault(cause))
}

fn error(node: Option<&Node>) -> Result<f64, Fault> {
    let Some(node) = node else { return Ok(0.0) };
    match node.text()?.parse::<f64>() {
        Ok(error) if error >= 0.0 && error.is_finite() => Ok(error),
        _ => node.fault("expected a number such as 1e-6"),
    }
}
