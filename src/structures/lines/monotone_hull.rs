use std::collections::VecDeque;
use std::iter::FromIterator;

/// The convex-hull trick: the least of lines `y = slope * x + intercept` that arrive with slopes
/// that never rise. For the greatest, negate the lines and the answer. It is exact while slopes,
/// intercepts and each `slope * x` are below 2⁶² in size.
///
/// ```
/// # use goishi::contest::*;
/// let mut hull = MonotoneHull::new();
/// hull.add_line(2, 0);
/// hull.add_line(-1, 3);
/// assert_eq!((hull.min_at(4), hull.min_at(-1)), (Some(-1), Some(-2)));
/// ```
#[derive(Clone, Debug, Default)]
pub struct MonotoneHull {
    // The lower envelope, from left to right.
    lines: VecDeque<(i64, i64)>,
    // Lines that are the least only to the left of this have been dropped.
    swept: Option<i64>,
}

impl MonotoneHull {
    /// No lines.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a line, in amortised O(1). Panics if its slope is above the one before.
    #[track_caller]
    pub fn add_line(&mut self, slope: i64, intercept: i64) {
        if let Some(&last) = self.lines.back() {
            assert!(slope <= last.0, "slopes must not rise, but {} follows {}", slope, last.0);
            if slope == last.0 {
                if intercept >= last.1 {
                    return;
                }
                self.lines.pop_back();
            }
        }
        while let Some(index) = self.lines.len().checked_sub(2) {
            let (first, middle) = (self.lines[index], self.lines[index + 1]);
            // The middle line stays if it falls below the first before the new one does.
            let middle_crossing = i128::from(middle.1 - first.1) * i128::from(first.0 - slope);
            let new_crossing = i128::from(intercept - first.1) * i128::from(first.0 - middle.0);
            if middle_crossing < new_crossing {
                break;
            }
            self.lines.pop_back();
        }
        self.lines.push_back((slope, intercept));
    }

    /// The least `y` at `x`, if there is a line. O(log n). Panics if `x` has been swept past.
    #[track_caller]
    pub fn min_at(&self, x: i64) -> Option<i64> {
        self.check_ahead(x);
        let mut low = 0;
        let mut high = self.lines.len().checked_sub(1)?;
        while low < high {
            let middle = (low + high) / 2;
            if self.y(middle + 1, x) < self.y(middle, x) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        Some(self.y(low, x))
    }

    /// [`min_at`](Self::min_at) in amortised O(1), at the price that no later `x` may be less.
    #[track_caller]
    pub fn sweep_to(&mut self, x: i64) -> Option<i64> {
        self.check_ahead(x);
        self.swept = Some(x);
        while self.lines.len() > 1 && self.y(1, x) <= self.y(0, x) {
            self.lines.pop_front();
        }
        self.lines.front().map(|_| self.y(0, x))
    }

    #[track_caller]
    fn check_ahead(&self, x: i64) {
        let swept = self.swept.unwrap_or(x);
        assert!(swept <= x, "x is {}, but the sweep has reached {}", x, swept);
    }

    fn y(&self, index: usize, x: i64) -> i64 {
        let (slope, intercept) = self.lines[index];
        slope * x + intercept
    }
}

/// Adds each `(slope, intercept)` in turn.
impl FromIterator<(i64, i64)> for MonotoneHull {
    #[track_caller]
    fn from_iter<I: IntoIterator<Item = (i64, i64)>>(lines: I) -> Self {
        let mut hull = Self::new();
        for (slope, intercept) in lines {
            hull.add_line(slope, intercept);
        }
        hull
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn agrees_with_trying_every_line() {
        let mut rng = Rng::new(1);
        for scale in [1, 1 << 50].repeat(50) {
            let mut hull = MonotoneHull::new();
            let mut lines = Vec::new();
            let mut slope = 20;
            for x in -15..15 {
                let least = |x: i64| lines.iter().map(|&(a, b)| a * x + b).min();
                assert!((x..20).all(|x| hull.min_at(x) == least(x)));
                if rng.below(4) == 0 {
                    assert_eq!(hull.sweep_to(x), least(x));
                }
                slope -= rng.range(0..3i64);
                let intercept = (slope * slope / 2 + rng.range(0..9i64)) * scale;
                hull.add_line(slope * scale, intercept);
                lines.push((slope * scale, intercept));
            }
        }
    }

    #[test]
    fn refuses_broken_preconditions() {
        let mut hull = MonotoneHull::from_iter([(3, 0), (1, 2)]);
        assert_eq!(hull.sweep_to(5), Some(7));
        assert_panics("2 follows 1", || hull.add_line(2, 0));
        assert_panics("the sweep has reached 5", || hull.min_at(4));
        assert_panics("the sweep has reached 5", || hull.sweep_to(4));
    }
}
