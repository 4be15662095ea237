//! The terms on which a program is judged, as plain data: a header states them, and judging
//! enforces them.

use std::str::FromStr;
use std::time::Duration;

use super::suggest;
use super::units::{GIB, MIB};

/// What a program may use. Sizes are in bytes.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// CPU time, of all its threads and processes.
    pub time: Duration,
    /// Time spent asleep or waiting for input. Waiting for a free core does not count.
    pub idle: Duration,
    /// Resident memory.
    pub memory: u64,
    /// The first thread's stack.
    pub stack: u64,
    /// Standard output and standard error together.
    pub output: u64,
    /// Whether its peak memory is wanted. Without that, a program starts sooner.
    pub measured: bool,
}

impl Limits {
    /// How much longer than its CPU time a solution may be idle: the system may be slow to start it.
    pub const IDLE_SLACK: Duration = Duration::from_secs(2);

    /// For programs that are not on trial: compilers, checkers, generators.
    pub const GENEROUS: Limits = Limits {
        time: Duration::from_secs(60),
        idle: Duration::from_secs(30),
        memory: 4 * GIB,
        stack: 256 * MIB,
        output: GIB,
        measured: true,
    };
}

/// How far off a number may be. It passes if it is within either bound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tolerance {
    /// The largest difference.
    pub absolute: f64,
    /// The largest difference as a share of the answer.
    pub relative: f64,
}

impl Tolerance {
    /// An absolute or relative `error`, as most statements allow.
    pub fn either(error: f64) -> Tolerance {
        Tolerance { absolute: error, relative: error }
    }
}

/// What counts as the same output.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Compare {
    /// The same words, however they are spaced.
    Tokens {
        /// Whether ASCII letters match in either case.
        ignore_case: bool,
        /// How far off a number may be.
        tolerance: Option<Tolerance>,
    },
    /// The same lines. The caller has removed trailing spaces; empty last lines do not count.
    Lines,
    /// The same bytes, but the answer may have lost its last newline.
    Exact,
}

impl Default for Compare {
    fn default() -> Self {
        Compare::Tokens { ignore_case: false, tolerance: None }
    }
}

impl FromStr for Compare {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let words: Vec<_> = text.split([' ', ',', ':', '=']).filter(|w| !w.is_empty()).collect();
        let mut ignore_case = false;
        let mut tolerance = None;
        for &word in &words {
            match (word, word.parse::<f64>()) {
                ("exact", _) if words.len() == 1 => return Ok(Compare::Exact),
                ("lines", _) if words.len() == 1 => return Ok(Compare::Lines),
                ("exact" | "lines", _) => return Err(format!("`{word}` combines with nothing")),
                ("tokens", _) => {}
                ("ignore-case", _) => ignore_case = true,
                ("float", _) => tolerance = tolerance.or(Some(1e-6)),
                (_, Ok(number)) if (0.0..1.0).contains(&number) => tolerance = Some(number),
                (_, Ok(number)) => {
                    let meant = word.contains(['e', 'E']) && number.is_finite() && number > 1.0;
                    let example = if meant { 1.0 / number } else { 1e-6 };
                    return Err(format!(
                        "a tolerance is at least 0 and below 1, not {word}; did you mean {example:e}?"
                    ));
                }
                _ => {
                    let known = ["tokens", "exact", "lines", "ignore-case", "float"];
                    return Err(suggest::unknown("comparison", word, known));
                }
            }
        }
        Ok(Compare::Tokens { ignore_case, tolerance: tolerance.map(Tolerance::either) })
    }
}
