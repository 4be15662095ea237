//! What a run comes to, and how it compares with another.

use std::collections::HashMap;

use super::{Bests, CaseResult, Run};
use crate::judging::Score;

/// A run in the figures that contests rank by.
pub struct Review {
    pub run: Run,
    /// The best score of each result's case.
    pub bests: Vec<Option<Score>>,
    /// How many cases have a score that counts.
    pub scored: usize,
    /// The sum of those scores.
    pub total: Score,
}

impl Review {
    pub fn of(run: Run, bests: &Bests) -> Review {
        let scores = || run.results.iter().filter_map(CaseResult::counted);
        Review {
            bests: run.results.iter().map(|one| bests.best(one, run.lower_is_better)).collect(),
            scored: scores().count(),
            total: scores().fold(Score::default(), |sum, score| sum + score),
            run,
        }
    }

    /// The mean of the scores that count.
    pub fn mean(&self) -> Option<f64> {
        (self.scored > 0).then(|| self.total.as_f64() / self.scored as f64)
    }

    /// Each score over its case's best, or the best over it where lower is better. A failure is 0.
    /// A score that does not count has none, nor has one that is no share of its best.
    pub fn relatives(&self) -> impl Iterator<Item = Option<f64>> {
        self.run.results.iter().zip(&self.bests).map(|(result, &best)| {
            if result.verdict.is_failure() {
                return Some(0.0);
            }
            let (score, best) = (result.counted()?.as_f64(), best?.as_f64());
            let (part, whole) =
                if self.run.lower_is_better { (best, score) } else { (score, best) };
            (part == whole).then_some(1.0).or((part >= 0.0 && whole > 0.0).then(|| part / whole))
        })
    }

    /// The mean of the relative scores.
    pub fn relative(&self) -> Option<f64> {
        mean(&self.relatives().flatten().collect::<Vec<_>>())
    }

    pub fn slowest(&self) -> Option<&CaseResult> {
        self.run.results.iter().max_by_key(|result| result.time)
    }

    pub fn failures(&self) -> impl Iterator<Item = &CaseResult> {
        self.run.results.iter().filter(|result| result.verdict.is_failure())
    }
}

/// A case that two runs have scores on.
pub struct Change {
    pub name: String,
    pub before: Score,
    pub after: Score,
    /// The improvement, as a share of the larger of the two.
    pub gain: f64,
}

/// A run beside an earlier one, on the cases that both have scores on.
pub struct Comparison {
    /// The number of the earlier run.
    pub against: u32,
    /// The largest first.
    pub changes: Vec<Change>,
    /// The mean gain.
    pub gain: f64,
    /// Half the width of its 95% interval, by Student's t on the pairs. One case gives none.
    pub margin: Option<f64>,
}

impl Comparison {
    /// `None` if the runs share no scored case.
    pub fn of(earlier: &Run, run: &Run) -> Option<Comparison> {
        let scores = earlier.results.iter().filter_map(|one| Some((one.key(), one.counted()?)));
        let scores: HashMap<_, _> = scores.collect();
        let change = |result: &CaseResult| {
            let (before, after) = (*scores.get(&result.key())?, result.counted()?);
            let rise = if run.lower_is_better { before - after } else { after - before };
            let size = before.as_f64().abs().max(after.as_f64().abs());
            let gain = if before == after { 0.0 } else { rise.as_f64() / size };
            Some(Change { name: result.name.clone(), before, after, gain })
        };
        let mut changes: Vec<_> = run.results.iter().filter_map(change).collect();
        changes.sort_by(|a, b| b.gain.abs().total_cmp(&a.gain.abs()));
        let gains: Vec<_> = changes.iter().map(|change| change.gain).collect();
        Some(Comparison {
            against: earlier.number,
            gain: mean(&gains)?,
            margin: margin(&gains),
            changes,
        })
    }

    /// Whether the interval leaves out zero.
    pub fn is_more_than_noise(&self) -> bool {
        self.margin.is_some_and(|margin| self.gain.abs() > margin)
    }
}

fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

/// Half the width of the 95% interval for the mean of `values`.
fn margin(values: &[f64]) -> Option<f64> {
    let centre = mean(values)?;
    let freedom = (values.len() - 1) as f64;
    let quantile = match values.len() {
        1 => return None,
        few @ 2..=5 => [12.706, 4.303, 3.182, 2.776][few - 2],
        // Fisher's expansion around the normal quantile.
        _ => 1.96 + (2.372 + (2.823 + 2.556 / freedom) / freedom) / freedom,
    };
    let squares: f64 = values.iter().map(|value| (value - centre).powi(2)).sum();
    Some(quantile * (squares / freedom / values.len() as f64).sqrt())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Student's own example, of extra hours of sleep, whose interval is 0.700 to 2.460.
    #[test]
    fn the_interval_is_the_published_one() {
        let differences = [1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4];
        let (centre, margin) = (mean(&differences).unwrap(), margin(&differences).unwrap());
        assert_eq!(format!("{:.3} {:.3}", centre - margin, centre + margin), "0.700 2.460");
    }
}
