mod summary;

use self::summary::{Change, Summary};
use crate::structures::bounds::{check_index, check_range};
use std::fmt::{self, Debug};
use std::iter::FromIterator;
use std::ops::{Range, RangeBounds};

/// Segment tree beats: caps, lifts and adds to ranges of integers, and gives their sums, minima and
/// maxima. A change takes amortised O(log² n) and a query O(log n); both panic on a range out of
/// bounds. The elements, and the total of all amounts added, must stay below 2⁶¹ in size, and a sum
/// that is asked for must fit.
///
/// ```
/// # use goishi::contest::*;
/// let mut tree = SegtreeBeats::from(vec![3, 1, 4, 1, 5]);
/// tree.chmin_range(.., 3);
/// tree.add_range(1..3, 10);
/// assert_eq!((tree.sum(..), tree.range_max(2..), tree.get(4)), (31, 13, 3));
/// ```
#[derive(Clone)]
pub struct SegtreeBeats {
    values: Vec<i64>,
    // Node `i` has the children `2 * i` and `2 * i + 1`, which halve its span, down to short spans.
    nodes: Vec<Summary>,
}

// A scan of this many elements is faster than the levels that it saves.
const LEAF: usize = if cfg!(test) { 3 } else { 16 };

fn halves(node: usize, span: &Range<usize>) -> [(usize, Range<usize>); 2] {
    let middle = (span.start + span.end) / 2;
    [(2 * node, span.start..middle), (2 * node + 1, middle..span.end)]
}

impl SegtreeBeats {
    /// `len` zeros. O(n).
    pub fn new(len: usize) -> Self {
        vec![0; len].into()
    }

    /// The number of elements. O(1).
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Lowers each element in `range` to at most `ceiling`.
    #[track_caller]
    pub fn chmin_range(&mut self, range: impl RangeBounds<usize>, ceiling: i64) {
        self.change(range, Change { ceiling, ..Change::NOTHING });
    }

    /// Raises each element in `range` to at least `floor`.
    #[track_caller]
    pub fn chmax_range(&mut self, range: impl RangeBounds<usize>, floor: i64) {
        self.change(range, Change { floor, ..Change::NOTHING });
    }

    /// Adds `amount` to each element in `range`.
    #[doc(alias = "apply_range")]
    #[track_caller]
    pub fn add_range(&mut self, range: impl RangeBounds<usize>, amount: i64) {
        self.change(range, Change { amount, ..Change::NOTHING });
    }

    /// Replaces each element in `range` with `value`.
    #[track_caller]
    pub fn assign_range(&mut self, range: impl RangeBounds<usize>, value: i64) {
        self.change(range, Change { amount: 0, floor: value, ceiling: value });
    }

    /// The element at `index`.
    #[track_caller]
    pub fn get(&self, index: usize) -> i64 {
        check_index(index, self.values.len());
        self.sum(index..=index)
    }

    /// The sum of the elements in `range`.
    #[doc(alias("prod", "prod_sum", "range_sum"))]
    #[track_caller]
    pub fn sum(&self, range: impl RangeBounds<usize>) -> i64 {
        self.fold(range, 0, |sum, part| part.sum.wrapping_add(sum))
    }

    /// The least element in `range`; that of none is `i64::MAX`.
    #[doc(alias = "prod_min")]
    #[track_caller]
    pub fn range_min(&self, range: impl RangeBounds<usize>) -> i64 {
        self.fold(range, i64::MAX, |min, part| part.low.value.min(min))
    }

    /// The greatest element in `range`; that of none is `i64::MIN`.
    #[doc(alias = "prod_max")]
    #[track_caller]
    pub fn range_max(&self, range: impl RangeBounds<usize>) -> i64 {
        self.fold(range, i64::MIN, |max, part| (-part.high.value).max(max))
    }

    #[track_caller]
    fn change(&mut self, range: impl RangeBounds<usize>, change: Change) {
        let (start, end) = check_range(range, self.values.len());
        if start < end {
            self.change_below(1, 0..self.values.len(), &(start..end), &change);
        }
    }

    fn change_below(
        &mut self,
        node: usize,
        span: Range<usize>,
        range: &Range<usize>,
        change: &Change,
    ) {
        let summary = &mut self.nodes[node];
        let is_inside = change.floor <= summary.low.value && -summary.high.value <= change.ceiling;
        if is_inside && change.amount == 0 {
            return;
        }
        let part = span.start.max(range.start)..span.end.min(range.end);
        if part == span && summary.can_take(*change) {
            return summary.take(*change, span.len());
        }
        let pending = summary.hand_down();
        if span.len() <= LEAF {
            self.values[span.clone()].iter_mut().for_each(|x| *x = pending.of(*x));
            self.values[part].iter_mut().for_each(|x| *x = change.of(*x));
            *summary = Summary::of(&self.values[span]);
            return;
        }
        for (child, half) in halves(node, &span).iter().cloned() {
            self.nodes[child].take(pending, half.len());
            if range.start < half.end && half.start < range.end {
                self.change_below(child, half, range, change);
            }
        }
        self.nodes[node] = self.nodes[2 * node].join(&self.nodes[2 * node + 1]);
    }

    #[track_caller]
    fn fold(
        &self,
        range: impl RangeBounds<usize>,
        mut total: i64,
        add: impl Fn(i64, &Summary) -> i64,
    ) -> i64 {
        let (start, end) = check_range(range, self.values.len());
        if start < end {
            let mut visit = |part: &Summary| total = add(total, part);
            self.visit_below(1, 0..self.values.len(), &(start..end), Change::NOTHING, &mut visit);
        }
        total
    }

    /// Shows `visit` the summaries of the pieces of `range`. `node` has yet to take `pending`.
    fn visit_below(
        &self,
        node: usize,
        span: Range<usize>,
        range: &Range<usize>,
        pending: Change,
        visit: &mut impl FnMut(&Summary),
    ) {
        let mut summary = self.nodes[node];
        summary.take(pending, span.len());
        let part = span.start.max(range.start)..span.end.min(range.end);
        if part == span {
            visit(&summary);
        } else if span.len() <= LEAF {
            self.values[part].iter().for_each(|&x| visit(&Summary::of(&[summary.pending().of(x)])));
        } else {
            for (child, half) in halves(node, &span).iter().cloned() {
                if range.start < half.end && half.start < range.end {
                    self.visit_below(child, half, range, summary.pending(), visit);
                }
            }
        }
    }

    fn build(&mut self, node: usize, span: Range<usize>) {
        self.nodes[node] = if span.len() <= LEAF {
            Summary::of(&self.values[span])
        } else {
            halves(node, &span).iter().cloned().for_each(|(child, half)| self.build(child, half));
            self.nodes[2 * node].join(&self.nodes[2 * node + 1])
        };
    }
}

/// Takes the elements in O(n).
impl From<Vec<i64>> for SegtreeBeats {
    fn from(values: Vec<i64>) -> Self {
        let len = values.len();
        let nodes = vec![Summary::of(&[]); 2 * (len / LEAF + 1).next_power_of_two()];
        let mut tree = SegtreeBeats { values, nodes };
        tree.build(1, 0..len);
        tree
    }
}

impl FromIterator<i64> for SegtreeBeats {
    fn from_iter<I: IntoIterator<Item = i64>>(values: I) -> Self {
        Vec::from_iter(values).into()
    }
}

impl Debug for SegtreeBeats {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_list().entries((0..self.values.len()).map(|index| self.get(index))).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use crate::structures::bounds::any_range;

    #[test]
    fn agrees_with_a_plain_array() {
        let mut rng = Rng::new(1);
        for len in 0..60 {
            let size: i64 = [3, 50, 1 << 50][len % 3];
            let mut values: Vec<i64> = (0..len).map(|_| rng.range(-size..size)).collect();
            let mut tree: SegtreeBeats = values.iter().copied().collect();
            for _ in 0..200 {
                let range = any_range(&mut rng, len);
                let x = rng.range(-size..size);
                let part = values[range.clone()].iter_mut();
                match rng.below(8) {
                    0 | 1 => {
                        tree.chmin_range(range, x);
                        part.for_each(|value| *value = x.min(*value));
                    }
                    2 | 3 => {
                        tree.chmax_range(range, x);
                        part.for_each(|value| *value = x.max(*value));
                    }
                    4 => {
                        tree.assign_range(range, x);
                        part.for_each(|value| *value = x);
                    }
                    _ => {
                        tree.add_range(range, x);
                        part.for_each(|value| *value += x);
                    }
                }
                let range = any_range(&mut rng, len);
                let part = values[range.clone()].iter().copied();
                assert_eq!(tree.sum(range.clone()), part.clone().sum());
                assert_eq!(tree.range_min(range.clone()), part.clone().fold(i64::MAX, i64::min));
                assert_eq!(tree.range_max(range), part.fold(i64::MIN, i64::max));
            }
            assert_eq!(format!("{tree:?}"), format!("{values:?}"));
        }
    }

    #[test]
    fn refuses_a_range_out_of_bounds() {
        assert_panics("range 0..4", || SegtreeBeats::new(3).add_range(..4, 1));
        assert_panics("range 0..4", || SegtreeBeats::new(3).sum(..4));
    }
}
