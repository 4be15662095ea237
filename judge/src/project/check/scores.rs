//! A run's scores, beside the best of the runs before it.
//!
//! A case is known by its name and its input, so a regenerated case starts afresh, and a total by
//! all its cases, so it is only held against totals of the same ones.

use std::fs;
use std::path::PathBuf;

use crate::base::cache::{Cache, Inputs, hash, stamp_of_file};
use crate::base::error::{Context, Result};
use crate::judging::{Case, Score};

/// A score, and the best before it.
#[derive(Clone, Copy)]
pub struct Standing {
    pub score: Score,
    pub best: Option<Score>,
    pub is_new_best: bool,
}

/// The sum of a run's scores.
#[derive(Clone, Copy)]
pub struct Total {
    /// Without a best if a case has no score, since leaving one out would improve a low total.
    pub standing: Standing,
    /// How many cases are in the sum.
    pub cases: usize,
}

/// The records of one problem, and the scores of the run under way.
pub(super) struct Scoreboard {
    folder: PathBuf,
    lower_is_better: bool,
    keys: Vec<String>,
    sum: Score,
}

impl Scoreboard {
    pub fn new(folder: PathBuf, lower_is_better: bool) -> Scoreboard {
        Scoreboard { folder, lower_is_better, keys: Vec::new(), sum: Score::default() }
    }

    pub fn forget(&self) -> Result<()> {
        match self.folder.exists() {
            true => fs::remove_dir_all(&self.folder).at(&self.folder),
            false => Ok(()),
        }
    }

    pub fn enter(&mut self, case: &Case, score: Score) -> Standing {
        let key = hash((&case.name, stamp_of_file(&case.input)));
        let standing = self.record(&key, score);
        self.keys.push(key);
        self.sum = self.sum + score;
        standing
    }

    /// The total of a run of so many `cases`, if any had a score.
    pub fn total(&self, cases: usize) -> Option<Total> {
        let standing = match self.keys.len() {
            0 => return None,
            scored if scored == cases => self.record(&hash(&self.keys), self.sum),
            _ => Standing { score: self.sum, best: None, is_new_best: false },
        };
        Some(Total { standing, cases: self.keys.len() })
    }

    /// Both extremes are kept, since `score: low` is often stated only after the first runs.
    fn record(&self, key: &str, score: Score) -> Standing {
        let records = Cache::at(self.folder.clone());
        let fields = records.read(key).map(|entry| entry.fields).unwrap_or_default();
        let earlier = || fields.iter().filter_map(|field| field.parse::<Score>().ok());
        let lowest = earlier().fold(score, Score::min);
        let highest = earlier().fold(score, Score::max);
        records.put(key, &Inputs::default(), &[&lowest.to_string(), &highest.to_string()]);

        let best = if self.lower_is_better { earlier().min() } else { earlier().max() };
        let best_now = if self.lower_is_better { lowest } else { highest };
        Standing { score, best, is_new_best: best.is_some_and(|best| best != best_now) }
    }
}
