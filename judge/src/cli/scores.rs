//! Putting runs into words, and into JSON.

use std::path::Path;

use super::report::{BOLD, DIM, GREEN, RED, Report, YELLOW};
use crate::base::error::Shown;
use crate::base::json::Json;
use crate::base::suggest::listed;
use crate::base::units::{count, grouped};
use crate::judging::Score;
use crate::project::check::{Scores, Standing, output_files};
use crate::project::runs::{Comparison, Review};

/// How many of the cases that changed most are named.
const CHANGES_NAMED: usize = 3;

/// A mean, with as many decimals as its size calls for.
pub fn figure(number: f64) -> String {
    match number.abs() {
        size if size >= 1e4 => {
            format!("{}{}", if number < 0.0 { "-" } else { "" }, grouped(size.round() as u128))
        }
        size if size >= 10.0 => format!("{number:.2}"),
        _ => format!("{number:.4}"),
    }
}

pub fn percent(share: f64) -> String {
    format!("{:.2}%", 100.0 * share)
}

impl Report {
    /// What follows the time on the line of a case with a score.
    pub fn standing(
        &self,
        score: Score,
        Standing { best, is_new_best, is_starved }: Standing,
    ) -> String {
        let remark = match best {
            _ if is_starved => self.paint(YELLOW, "starved of CPU: it does not count"),
            None => return format!("score {score}"),
            Some(best) if best == score => self.paint(DIM, "= best"),
            Some(best) if is_new_best => {
                self.paint(GREEN, format_args!("new best, {:+} from {best}", score - best))
            }
            Some(best) => format!("{:+} from best {best}", score - best),
        };
        format!("score {score} ({remark})")
    }

    /// The lines on a run that has just ended.
    pub fn scores(&self, scores: &Scores) -> String {
        let mut text = self.review(&scores.review);
        if scores.new_bests > 0 {
            text += &row("new bests", self.paint(GREEN, scores.new_bests));
        }
        text.extend(scores.comparison.iter().map(|comparison| self.comparison(comparison)));
        text + &visualiser(&scores.review, scores.comparison.as_ref(), &scores.outputs)
    }

    pub fn review(&self, review: &Review) -> String {
        let run = &review.run;
        let title = format!("run {} {} {}", run.number, run.parameters.join(" "), run.comment);
        let title: Vec<_> = title.split_whitespace().collect();
        let mut text = format!("{}\n", self.paint(BOLD, title.join(" ")));
        if let Some(mean) = review.mean() {
            let cases = count(review.scored as u64, "case");
            text +=
                &row("mean", format!("{}; total score {} on {cases}", figure(mean), review.total));
        }
        if let Some(relative) = review.relative() {
            text += &row("relative", format!("{} of each case's best", percent(relative)));
        }
        if let Some(slowest) = review.slowest() {
            text += &row(
                "slowest",
                format!("{}, {} ms", slowest.name, grouped(slowest.time.as_millis())),
            );
        }
        let failures =
            review.failures().map(|one| format!("{} {}", one.name, one.verdict.abbreviation()));
        let failures: Vec<_> = failures.collect();
        if !failures.is_empty() {
            let names = listed(failures.iter().map(String::as_str));
            text += &row("failed", format!("{}: {names}", self.paint(RED, failures.len())));
        }
        let starved = run.results.iter().filter(|result| result.is_starved).count();
        if starved > 0 {
            let cases = self.paint(YELLOW, count(starved as u64, "case"));
            text += &row("not counted", format!("{cases}, starved of CPU: the machine was busy"));
        }
        if run.results.len() < run.planned {
            text += &row("unfinished", format!("{} of {} cases", run.results.len(), run.planned));
        }
        text
    }

    pub fn comparison(&self, comparison: &Comparison) -> String {
        let Comparison { against, changes, gain, margin } = comparison;
        let label = format!("against {against}");
        let cases = count(changes.len() as u64, "case");
        let better = changes.iter().filter(|change| change.gain > 0.0).count();
        let worse = changes.iter().filter(|change| change.gain < 0.0).count();
        if better + worse == 0 {
            return row(&label, format!("the same scores on {cases}"));
        }
        let (colour, word) = if *gain > 0.0 { (GREEN, "better") } else { (RED, "worse") };
        let size = format!("{} {word}", percent(gain.abs()));
        let verdict = match margin.map(percent) {
            None => format!("{size}; one case cannot tell that from noise"),
            Some(margin) if comparison.is_more_than_noise() => {
                format!("{} (±{margin}): more than noise", self.paint(colour, size))
            }
            Some(margin) => format!("{size} (±{margin}): could be noise"),
        };
        let most = changes.iter().take(CHANGES_NAMED).filter(|change| change.gain != 0.0);
        let most: Vec<_> =
            most.map(|one| format!("{} {} -> {}", one.name, one.before, one.after)).collect();
        row(&label, format!("{verdict}; of {cases}, {better} better and {worse} worse"))
            + &row("changed most", most.join("; "))
    }
}

fn row(label: &str, text: String) -> String {
    format!("  {label:13} {text}\n")
}

/// The line that names the output most worth a look: a failure's, or else the most changed.
pub fn visualiser(review: &Review, comparison: Option<&Comparison>, outputs: &Path) -> String {
    let changed = comparison.and_then(|one| one.changes.first()).map(|change| &change.name);
    let failed = review.failures().map(|result| &result.name);
    let mut names = failed.chain(changed).chain(review.run.results.first().map(|one| &one.name));
    match names.next().map(|name| output_files(outputs, name)) {
        Some([output, _]) if output.is_file() => {
            row("to visualise", format!("{}, beside each case's .txt and .err", Shown(&output)))
        }
        _ => String::new(),
    }
}

fn number(number: impl Into<Option<f64>>) -> Json {
    number.into().map_or(Json::Null, Json::Number)
}

fn score(score: Option<Score>) -> Json {
    number(score.map(Score::as_f64))
}

/// A run's figures, without its cases.
pub fn outline_json(review: &Review) -> Vec<(&'static str, Json)> {
    let run = &review.run;
    let setting = |setting: &String| {
        let (name, value) = setting.split_once('=')?;
        Some((name.to_owned(), value.parse().map_or_else(|_| value.into(), Json::Number)))
    };
    vec![
        ("run", number(f64::from(run.number))),
        ("started", number(run.started as f64)),
        ("solution", run.solution.as_str().into()),
        ("comment", run.comment.as_str().into()),
        ("parameters", Json::Object(run.parameters.iter().filter_map(setting).collect())),
        ("better", if run.lower_is_better { "low" } else { "high" }.into()),
        ("planned", number(run.planned as f64)),
        ("scored", number(review.scored as f64)),
        ("failed", number(review.failures().count() as f64)),
        ("total", score(Some(review.total))),
        ("mean", number(review.mean())),
        ("relative", number(review.relative())),
    ]
}

/// A run's cases, and their files if the folder of its `outputs` is given.
pub fn cases_json(review: &Review, outputs: Option<&Path>) -> Json {
    let results = review.run.results.iter().zip(&review.bests).zip(review.relatives());
    let cases = results.map(|((result, &best), relative)| {
        let opening = result.opening.split_whitespace().map(|word| number(word.parse().ok()));
        let mut members = vec![
            ("name", result.name.as_str().into()),
            ("verdict", result.verdict.abbreviation().into()),
            ("score", score(result.score)),
            ("starved", Json::Bool(result.is_starved)),
            ("best", score(best)),
            ("relative", number(relative)),
            ("ms", number(result.time.as_millis() as f64)),
            ("first_line", Json::Array(opening.collect())),
        ];
        let files = outputs.into_iter().flat_map(|outputs| output_files(outputs, &result.name));
        members.extend(
            ["output", "stderr"]
                .into_iter()
                .zip(files.map(|file| (*file.to_string_lossy()).into())),
        );
        Json::object(members)
    });
    Json::Array(cases.collect())
}

/// All that is known of a run.
pub fn run_json(
    review: &Review,
    comparison: Option<&Comparison>,
    outputs: &Path,
) -> Vec<(&'static str, Json)> {
    let comparison = comparison.map_or(Json::Null, |comparison| {
        let changes = comparison.changes.iter().map(|change| {
            let [before, after] = [change.before, change.after].map(|one| score(Some(one)));
            let name = change.name.as_str().into();
            Json::object([
                ("name", name),
                ("before", before),
                ("after", after),
                ("gain", number(change.gain)),
            ])
        });
        Json::object([
            ("against", number(f64::from(comparison.against))),
            ("gain", number(comparison.gain)),
            ("margin", number(comparison.margin)),
            ("more_than_noise", Json::Bool(comparison.is_more_than_noise())),
            ("changes", Json::Array(changes.collect())),
        ])
    });
    let mut members = outline_json(review);
    members.extend([("cases", cases_json(review, Some(outputs))), ("comparison", comparison)]);
    members
}

/// A run that has just ended, with the parameters that its solution declares.
pub fn scores_json(scores: &Scores) -> Json {
    let declared = scores.parameters.iter().map(|one| {
        let [name, kind] = [&one.name, &one.kind].map(|text| text.as_str().into());
        let [value, low, high] = [one.value, one.low, one.high].map(number);
        Json::object([
            ("name", name),
            ("type", kind),
            ("value", value),
            ("low", low),
            ("high", high),
        ])
    });
    let mut members = run_json(&scores.review, scores.comparison.as_ref(), &scores.outputs);
    members.push(("declared", Json::Array(declared.collect())));
    Json::object(members)
}
