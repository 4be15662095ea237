use crate::numbers::Integer;
use crate::structures::Coordinates;
use crate::structures::bounds::{log2, positions};
use std::iter::FromIterator;
use std::ops::RangeBounds;

/// The least of lines and segments `y = slope * x + intercept`, at points that are collected
/// beforehand. For the greatest, negate the lines and the answer. Each line's `y`, and its
/// `slope * x`, must fit in `T` and be below `T::MAX` at the points that it covers.
///
/// ```
/// # use goishi::contest::*;
/// let mut tree: LiChaoTree<i64> = (-5..=5).collect();
/// tree.add_segment(0.., -1, 3);
/// assert_eq!(tree.min_at(-1), None);
/// tree.add_line(2, 0);
/// assert_eq!((tree.min_at(-1), tree.min_at(4)), (Some(-2), Some(-1)));
/// ```
#[derive(Clone, Debug)]
pub struct LiChaoTree<T> {
    points: Coordinates<T>,
    // Node `i` has the children `2 * i` and `2 * i + 1`, and the points are the second half. The
    // least line at a point is on the path to it.
    lines: Vec<(T, T)>,
}

impl<T: Integer> LiChaoTree<T> {
    /// Adds a line. O(log n).
    pub fn add_line(&mut self, slope: T, intercept: T) {
        self.add_segment(.., slope, intercept);
    }

    /// Adds a line that counts only where `x` is in `range`. O(log² n).
    pub fn add_segment(&mut self, range: impl RangeBounds<T>, slope: T, intercept: T) {
        let (start, end) = positions(&self.points, range);
        // A range to the last point takes the unused leaves too, so that a whole line is one block.
        let end = if end == self.points.len() { self.lines.len() / 2 } else { end };
        let mut index = start;
        while index < end.min(self.points.len()) {
            let level = index.trailing_zeros().min(log2(end - index));
            self.sink(index, level, (slope, intercept));
            index += 1 << level;
        }
    }

    /// The least `y` at `x`, if anything covers it. O(log n). Panics if `x` was not collected.
    #[track_caller]
    pub fn min_at(&self, x: T) -> Option<T> {
        let mut node = self.lines.len() / 2 + self.points.rank(&x);
        let mut least = T::MAX;
        while node > 0 {
            let (slope, intercept) = self.lines[node];
            least = least.min(slope * x + intercept);
            node /= 2;
        }
        Some(least).filter(|&least| least < T::MAX)
    }

    /// Adds `line` over the `1 << level` points from `start`.
    fn sink(&mut self, mut start: usize, mut level: u32, mut line: (T, T)) {
        let points = &self.points[..];
        let leaves = self.lines.len() / 2;
        loop {
            let kept = &mut self.lines[(leaves + start) >> level];
            let wins = |index: usize| {
                let x = points[index.min(points.len() - 1)];
                line.0 * x + line.1 < kept.0 * x + kept.1
            };
            let wins_first = wins(start);
            if wins_first == wins(start + (1 << level) - 1) {
                if wins_first {
                    *kept = line;
                }
                return;
            }
            // The lines cross in one half. The winner of the other stays, and the loser goes down.
            level -= 1;
            let wins_middle = wins(start + (1 << level));
            if wins_middle {
                std::mem::swap(kept, &mut line);
            }
            if wins_first == wins_middle {
                start += 1 << level;
            }
        }
    }
}

/// Takes the points, in any order, in O(n log n).
impl<T: Integer> From<Vec<T>> for LiChaoTree<T> {
    fn from(points: Vec<T>) -> Self {
        let points = Coordinates::from(points);
        let lines = vec![(T::ZERO, T::MAX); 2 * points.len().next_power_of_two()];
        LiChaoTree { points, lines }
    }
}

impl<T: Integer> FromIterator<T> for LiChaoTree<T> {
    fn from_iter<I: IntoIterator<Item = T>>(points: I) -> Self {
        Vec::from_iter(points).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use std::ops::Bound;

    #[test]
    fn agrees_with_trying_every_segment() {
        let mut rng = Rng::new(1);
        for len in 0..40 {
            let points: Vec<i64> = (0..len).map(|_| rng.range(-30..30)).collect();
            let mut tree: LiChaoTree<_> = points.iter().copied().collect();
            let mut least = vec![None; len];
            for _ in 0..40 {
                let forms = |x| [Bound::Included(x), Bound::Excluded(x), Bound::Unbounded];
                let [start, end] = [0; 2].map(|_| forms(rng.range(-32..32))[rng.below(3)]);
                // Near tangents of a parabola, so that most lines are the least somewhere.
                let slope: i64 = rng.range(-60..60);
                let intercept = slope * slope / 4 + rng.range(0..9i64);
                tree.add_segment((start, end), slope, intercept);
                for (&x, least) in points.iter().zip(&mut least) {
                    let y = (start, end).contains(&x).then_some(slope * x + intercept);
                    *least = y.into_iter().chain(*least).min();
                    assert_eq!(tree.min_at(x), *least);
                }
            }
        }
    }

    #[test]
    fn refuses_a_point_that_was_not_collected() {
        assert_panics("not among the coordinates", || LiChaoTree::from(vec![1, 3]).min_at(2));
    }
}
