use std::collections::BTreeMap;
use std::iter::FromIterator;
use std::ops::Bound::{Excluded, Unbounded};

/// The least of lines `y = slope * x + intercept` that arrive in any order, at any `x`. Each call
/// takes amortised O(log n). For the greatest, negate the lines and the answer. It is exact while
/// slopes, intercepts and each `slope * x` are below 2⁶² in size.
///
/// ```
/// # use goishi::contest::*;
/// let mut lines = LineSet::new();
/// lines.add_line(-1, 3);
/// lines.add_line(2, 0);
/// assert_eq!((lines.min_at(4), lines.min_at(-1)), (Some(-1), Some(-2)));
/// ```
#[derive(Clone, Debug, Default)]
pub struct LineSet {
    // The lines that are the least at some integer: the intercept of each slope.
    by_slope: BTreeMap<i64, i64>,
    // The same, each under the first integer at which it is the least.
    by_start: BTreeMap<i64, Line>,
}

type Line = (i64, i64);

/// The first integer at which `right`, which has the lesser slope, is not above `left`.
fn crossing(left: Line, right: Line) -> i64 {
    -(left.1 - right.1).div_euclid(left.0 - right.0)
}

/// Whether `middle` is needed at no integer.
fn is_hidden(left: Option<Line>, middle: Line, right: Option<Line>) -> bool {
    left.zip(right).map_or(false, |(left, right)| crossing(left, middle) >= crossing(middle, right))
}

impl LineSet {
    /// No lines.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a line.
    pub fn add_line(&mut self, slope: i64, intercept: i64) {
        let line = (slope, intercept);
        if is_hidden(self.left_of(line), line, self.right_of(line)) {
            return;
        }
        let kept = self.by_slope.entry(slope).or_insert(i64::MAX);
        if *kept <= intercept {
            return;
        }
        *kept = intercept;
        while let Some(left) =
            self.left_of(line).filter(|&x| is_hidden(self.left_of(x), x, Some(line)))
        {
            self.by_slope.remove(&left.0);
        }
        while let Some(right) =
            self.right_of(line).filter(|&x| is_hidden(Some(line), x, self.right_of(x)))
        {
            self.by_slope.remove(&right.0);
        }
        let right = self.right_of(line);
        let start = self.left_of(line).map_or(i64::MIN, |left| crossing(left, line));
        let end = right.map_or(i64::MAX, |right| crossing(line, right));
        while let Some((&covered, _)) = self.by_start.range(start..=end).next() {
            self.by_start.remove(&covered);
        }
        self.by_start.insert(start, line);
        self.by_start.extend(right.map(|right| (end, right)));
    }

    /// The least `y` at `x`, if there is a line.
    pub fn min_at(&self, x: i64) -> Option<i64> {
        self.by_start.range(..=x).next_back().map(|(_, &(slope, intercept))| slope * x + intercept)
    }

    fn left_of(&self, line: Line) -> Option<Line> {
        self.by_slope.range((Excluded(line.0), Unbounded)).next().map(|(&a, &b)| (a, b))
    }

    fn right_of(&self, line: Line) -> Option<Line> {
        self.by_slope.range(..line.0).next_back().map(|(&a, &b)| (a, b))
    }
}

/// Adds each `(slope, intercept)`.
impl FromIterator<(i64, i64)> for LineSet {
    fn from_iter<I: IntoIterator<Item = (i64, i64)>>(lines: I) -> Self {
        let mut set = Self::new();
        lines.into_iter().for_each(|(slope, intercept)| set.add_line(slope, intercept));
        set
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;

    #[test]
    fn agrees_with_trying_every_line() {
        let mut rng = Rng::new(1);
        for (round, scale) in [1, 1 << 50].repeat(30).into_iter().enumerate() {
            let mut set = LineSet::new();
            let mut lines = Vec::new();
            for _ in 0..30 {
                let least = |x: i64| lines.iter().map(|&(a, b)| a * x + b).min();
                assert!((-15..15).all(|x| set.min_at(x) == least(x)));
                assert_eq!(set.by_slope.len(), set.by_start.len());
                // Near tangents of a parabola, so that many lines are the least somewhere.
                let slope = rng.below(25) as i64 - 12;
                let intercept = slope * slope / 2 - rng.below(1 + round) as i64;
                set.add_line(slope * scale, intercept * scale);
                lines.push((slope * scale, intercept * scale));
            }
        }
    }
}
