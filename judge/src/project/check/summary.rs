//! What a test comes to.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::Scores;
use crate::judging::Verdict;

/// A file to paste.
pub struct Submission {
    pub text: String,
    pub path: PathBuf,
}

/// How a problem did.
#[derive(Default)]
pub struct Summary {
    /// Whether the solution did not compile.
    pub rejected: bool,
    pub verdicts: BTreeMap<Verdict, u64>,
    /// How many cases `--case` left out.
    pub left_out: usize,
    pub scores: Option<Scores>,
    pub submission: Option<Submission>,
}

/// The exit status, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    Failed = 1,
    /// The tool could not do its job, or had nothing to check.
    Undecided = 2,
}

impl Summary {
    /// Whether it passed, and not only on chosen cases.
    pub fn is_full_pass(&self) -> bool {
        self.status() == Status::Passed && self.left_out == 0
    }

    pub fn has_scores(&self) -> bool {
        self.scores.as_ref().is_some_and(|scores| scores.review.scored > 0)
    }

    pub fn status(&self) -> Status {
        if self.rejected || self.verdicts.keys().any(|verdict| verdict.is_failure()) {
            Status::Failed
        } else if self.has_scores() && self.verdicts.contains_key(&Verdict::Unchecked) {
            // A checker that scores other outputs has most likely rejected this one.
            Status::Undecided
        } else if self.verdicts.contains_key(&Verdict::Accepted) {
            Status::Passed
        } else {
            Status::Undecided
        }
    }
}
