//! A checker's `Score = N`.

use std::fmt;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::ops::{Add, Sub};
use std::path::Path;
use std::str::FromStr;

use crate::base::units::grouped;

const DECIMALS: usize = 9;
const ONE: u128 = 10u128.pow(DECIMALS as u32);

/// A number with nine decimals. Floats would not do: contests' totals pass 2^53.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i128);

impl Score {
    /// The nearest float, for means and ratios.
    pub fn as_f64(self) -> f64 {
        (self.0 / ONE as i128) as f64 + (self.0 % ONE as i128) as f64 / ONE as f64
    }

    /// Its digits without commas, for other programs.
    pub fn plain(self) -> String {
        self.to_string().replace(',', "")
    }

    /// The last score in the log at `path`.
    pub fn last_in(path: &Path) -> Option<Score> {
        let lines = BufReader::new(File::open(path).ok()?).split(b'\n').map_while(Result::ok);
        lines.filter_map(|line| Score::in_line(&String::from_utf8_lossy(&line))).last()
    }

    fn in_line(line: &str) -> Option<Score> {
        line.rmatch_indices("Score").find_map(|(at, word)| {
            let value = line[at + word.len()..].trim_start().strip_prefix('=')?;
            value.split_whitespace().next()?.trim_end_matches([',', ';', ')']).parse().ok()
        })
    }
}

/// Reads any decimal notation, and what `Display` writes.
impl FromStr for Score {
    type Err = ();

    fn from_str(text: &str) -> Result<Score, ()> {
        let mut text = text.replace(',', "");
        let float: f64 = text.parse().map_err(drop)?;
        if text.contains(['e', 'E']) {
            text = float.to_string();
        }
        let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
        format!("{whole}{fraction:0<DECIMALS$.DECIMALS$}").parse().map(Score).map_err(drop)
    }
}

/// `{:+}` writes the sign of a positive score too.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let size = self.0.unsigned_abs();
        let digits = format!("{}.{:0DECIMALS$}", grouped(size / ONE), size % ONE);
        f.pad_integral(self.0 >= 0, "", digits.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl Add for Score {
    type Output = Score;

    fn add(self, other: Score) -> Score {
        Score(self.0.saturating_add(other.0))
    }
}

impl Sub for Score {
    type Output = Score;

    fn sub(self, other: Score) -> Score {
        Score(self.0.saturating_sub(other.0))
    }
}

#[cfg(test)]
mod tests {
    use super::Score;

    #[test]
    fn reads_a_score_wherever_a_line_has_it() {
        for (line, score) in [
            ("Score = 1200", Some("1,200")),
            ("ok Score=-0.25, 3 moves", Some("-0.25")),
            ("Score = 1.5e3\r", Some("1,500")),
            ("Score = 0", Some("0")),
            ("Score = 0.1234567891", Some("0.123456789")),
            ("Score = 9007199254740993", Some("9,007,199,254,740,993")),
            ("Score = NaN", None),
            ("Score = inf", None),
            ("Score = 1e300", None),
            ("Score = ", None),
            ("Scores: 5", None),
        ] {
            let found = Score::in_line(line);
            assert_eq!(found.map(|found| found.to_string()).as_deref(), score, "{line}");
            assert_eq!(score.map(|written| written.parse().unwrap()), found);
        }
    }

    #[test]
    fn sums_are_exact() {
        let [a, b] = ["9007199254740992.1", "1.2"].map(|text| text.parse::<Score>().unwrap());
        assert_eq!(format!("{:+} {:+}", a + b, b - b - b), "+9,007,199,254,740,993.3 -1.2");
    }
}
