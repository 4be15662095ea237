use crate::numbers::Integer;
use crate::structures::Coordinates;
use crate::structures::bounds::{log2, positions};
use std::iter::FromIterator;
use std::ops::{Range, RangeBounds};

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
    // The first and the last point of each block.
    blocks: Vec<(T, T)>,
    // Node `i` has the children `2 * i` and `2 * i + 1`, and the blocks are the second half. The
    // least line at a point is on the path to its block, or else has left its `y` in `least`.
    lines: Vec<(T, T)>,
    least: Vec<T>,
}

// Trying a line at this many points is faster than the levels that it saves.
const BLOCK: usize = if cfg!(test) { 3 } else { 16 };

impl<T: Integer> LiChaoTree<T> {
    /// Adds a line. O(log n).
    pub fn add_line(&mut self, slope: T, intercept: T) {
        if !self.blocks.is_empty() {
            self.sink(0, log2(self.lines.len() / 2), (slope, intercept));
        }
    }

    /// Adds a line that counts only where `x` is in `range`. O(log² n).
    pub fn add_segment(&mut self, range: impl RangeBounds<T>, slope: T, intercept: T) {
        let line = (slope, intercept);
        let (start, end) = positions(&self.points, range);
        let mut block = (start + BLOCK - 1) / BLOCK;
        self.try_at(start..end.min(block * BLOCK), line);
        while block < end / BLOCK {
            let level = block.trailing_zeros().min(log2(end / BLOCK - block));
            self.sink(block, level, line);
            block += 1 << level;
        }
        self.try_at(end.min(block * BLOCK)..end, line);
    }

    /// The least `y` at `x`, if anything covers it. O(log n). Panics if `x` was not collected.
    #[track_caller]
    pub fn min_at(&self, x: T) -> Option<T> {
        let index = self.points.rank(&x);
        let mut node = self.lines.len() / 2 + index / BLOCK;
        let mut least = self.least[index];
        while node > 0 {
            let (slope, intercept) = self.lines[node];
            least = least.min(slope * x + intercept);
            node /= 2;
        }
        Some(least).filter(|&least| least < T::MAX)
    }

    /// Adds `line` over the `1 << level` blocks from `start`.
    fn sink(&mut self, mut start: usize, mut level: u32, mut line: (T, T)) {
        let blocks = &self.blocks[..];
        let block = |index: usize| blocks[index.min(blocks.len() - 1)];
        let leaves = self.lines.len() / 2;
        loop {
            let kept = &mut self.lines[(leaves + start) >> level];
            let wins = |x: T| line.0 * x + line.1 < kept.0 * x + kept.1;
            let wins_first = wins(block(start).0);
            if wins_first == wins(block(start + (1 << level) - 1).1) {
                if wins_first {
                    *kept = line;
                }
                return;
            }
            if level == 0 {
                return self.try_at(start * BLOCK..self.least.len().min((start + 1) * BLOCK), line);
            }
            // The lines cross in one half. The winner of the other stays, and the loser goes down.
            // A branch on either would often be mispredicted.
            level -= 1;
            let middle = start + (1 << level);
            let wins_middle = wins(blocks.get(middle).map_or(block(middle).1, |ends| ends.0));
            let rivals = [*kept, line];
            *kept = rivals[wins_middle as usize];
            line = rivals[!wins_middle as usize];
            start += usize::from(wins_first == wins_middle) << level;
        }
    }

    fn try_at(&mut self, range: Range<usize>, (slope, intercept): (T, T)) {
        for (least, &x) in self.least[range.clone()].iter_mut().zip(&self.points[range]) {
            *least = (slope * x + intercept).min(*least);
        }
    }
}

/// Takes the points, in any order, in O(n log n).
impl<T: Integer> From<Vec<T>> for LiChaoTree<T> {
    fn from(points: Vec<T>) -> Self {
        let points = Coordinates::from(points);
        let blocks: Vec<_> = points.chunks(BLOCK).map(|xs| (xs[0], xs[xs.len() - 1])).collect();
        let lines = vec![(T::ZERO, T::MAX); 2 * blocks.len().next_power_of_two()];
        LiChaoTree { least: vec![T::MAX; points.len()], points, blocks, lines }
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
                match (start, end) {
                    (Bound::Unbounded, Bound::Unbounded) => tree.add_line(slope, intercept),
                    range => tree.add_segment(range, slope, intercept),
                }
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
