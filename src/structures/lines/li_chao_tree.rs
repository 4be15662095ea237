use crate::numbers::Integer;
use crate::structures::Coordinates;
use crate::structures::bounds::{is_after, is_before, log2};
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
    // Each point in order, beside the least `y` of the lines that were tried at it.
    points: Vec<(T, T)>,
    // The last point of each half of a block.
    lasts: Coordinates<T>,
    // Node `i` has the children `2 * i` and `2 * i + 1`, and the blocks are the second half. The
    // least line at a point is on the path to its block, or else was tried at the point.
    lines: Vec<(T, T)>,
    // For each node, its first point, the first of its second half, and its last.
    spans: Vec<[T; 3]>,
}

// Trying a line at this many points, half a block, is faster than the levels that it saves.
const HALF: usize = if cfg!(test) { 2 } else { 16 };
const BLOCK: usize = 2 * HALF;

impl<T: Integer> LiChaoTree<T> {
    /// Adds a line. O(log n).
    pub fn add_line(&mut self, slope: T, intercept: T) {
        if !self.points.is_empty() {
            self.sink(1, (slope, intercept));
        }
    }

    /// Adds a line that counts only where `x` is in `range`. O(log² n).
    pub fn add_segment(&mut self, range: impl RangeBounds<T>, slope: T, intercept: T) {
        let line = (slope, intercept);
        let start = self.points.partition_point(|(x, _)| is_before(x, &range));
        let end = self.points.partition_point(|(x, _)| !is_after(x, &range)).max(start);
        let mut block = (start + BLOCK - 1) / BLOCK;
        self.try_at(start..end.min(block * BLOCK), line);
        while block < end / BLOCK {
            let level = block.trailing_zeros().min(log2(end / BLOCK - block));
            self.sink((self.lines.len() / 2 + block) >> level, line);
            block += 1 << level;
        }
        self.try_at(end.min(block * BLOCK)..end, line);
    }

    /// The least `y` at `x`, if anything covers it. O(log n). Panics if `x` was not collected.
    #[track_caller]
    pub fn min_at(&self, x: T) -> Option<T> {
        let half = self.lasts.lower_bound(&x);
        let mut node = self.lines.len() / 2 + half / 2;
        let points = self.points.chunks(HALF).nth(half).unwrap_or(&[]);
        // Counting, unlike a search, loads all the points at once.
        let index = points.iter().filter(|point| point.0 < x).count();
        let point = points.get(index).filter(|point| point.0 == x);
        let mut least = point.expect("the value is not among the coordinates").1;
        while node > 0 {
            let (slope, intercept) = self.lines[node];
            least = least.min(slope * x + intercept);
            node /= 2;
        }
        Some(least).filter(|&least| least < T::MAX)
    }

    /// Adds `line` over the points of `node`.
    fn sink(&mut self, mut node: usize, mut line: (T, T)) {
        let y = |(slope, intercept): (T, T), x: T| slope * x + intercept;
        let leaves = self.lines.len() / 2;
        loop {
            let kept = &mut self.lines[node];
            let span = &self.spans[node];
            if y(line, span[1]) < y(*kept, span[1]) {
                std::mem::swap(kept, &mut line);
            }
            // The loser in the middle can win on one side only. Telling which by the slopes lets
            // the next node be loaded before any product is known.
            let side = usize::from(line.0 < kept.0);
            let end = span[2 * side];
            if y(line, end) >= y(*kept, end) {
                return;
            }
            if node >= leaves {
                let half = 2 * (node - leaves) + side;
                return self.try_at(half * HALF..self.points.len().min((half + 1) * HALF), line);
            }
            node = 2 * node + side;
        }
    }

    fn try_at(&mut self, range: Range<usize>, (slope, intercept): (T, T)) {
        for (x, least) in &mut self.points[range] {
            *least = (slope * *x + intercept).min(*least);
        }
    }
}

/// Takes the points, in any order, in O(n log n).
impl<T: Integer> From<Vec<T>> for LiChaoTree<T> {
    fn from(mut points: Vec<T>) -> Self {
        points.sort_unstable();
        points.dedup();
        let leaves = ((points.len() + BLOCK - 1) / BLOCK).next_power_of_two();
        let last = points.last().copied().unwrap_or(T::ZERO);
        let point = |index: usize| points.get(index).copied().unwrap_or(last);
        let mut spans = vec![[last; 3]; 2 * leaves];
        for (node, span) in spans.iter_mut().enumerate().skip(1) {
            let width = (leaves * BLOCK) >> log2(node);
            let start = node * width - leaves * BLOCK;
            *span = [point(start), point(start + width / 2), point(start + width - 1)];
        }
        LiChaoTree {
            points: points.iter().map(|&x| (x, T::MAX)).collect(),
            lasts: points.chunks(HALF).map(|half| half[half.len() - 1]).collect(),
            lines: vec![(T::ZERO, T::MAX); 2 * leaves],
            spans,
        }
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
        for points in [vec![], vec![1], vec![3], vec![1, 3], vec![-2, -1, 0, 1]] {
            let tree = LiChaoTree::from(points);
            assert_panics("not among the coordinates", || tree.min_at(2));
        }
    }
}
