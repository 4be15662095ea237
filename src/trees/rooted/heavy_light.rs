use std::ops::Range;

use super::tree::RootedTree;

// The part of a path that lies on one chain.
pub(crate) struct Stretch {
    pub(crate) head: usize,
    pub(crate) range: Range<usize>,
    // Whether the path takes it towards the root, and so from its last position to its first.
    pub(crate) is_upward: bool,
}

impl RootedTree {
    /// `values`, one for each vertex, moved to the vertices' positions. O(n). Panics unless there
    /// are `n`.
    #[track_caller]
    pub fn arrange<T: Clone>(&self, values: &[T]) -> Vec<T> {
        assert!(values.len() == self.len(), "{} values for {} vertices", values.len(), self.len());
        self.preorder.iter().map(|&v| values[v].clone()).collect()
    }

    /// `values`, one for each edge, moved to the positions of the edges' lower ends; the root gets
    /// `filler`. O(n). Panics unless there are `n - 1`.
    #[track_caller]
    pub fn arrange_edges<T: Clone>(&self, values: &[T], filler: T) -> Vec<T> {
        let edges = self.len() - 1;
        assert!(values.len() == edges, "{} values for {} edges", values.len(), edges);
        let value = |&v: &usize| self.parent_edge(v).map_or(&filler, |edge| &values[edge]).clone();
        self.preorder.iter().map(value).collect()
    }

    /// The positions of the vertices between `u` and `v`, both included, as O(log n) ranges in no
    /// particular order.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let tree = RootedTree::from_parents(&[0, 1, 1]);
    /// let mut sums = LazySegtree::<RangeAdd<Additive<i64>>>::from(tree.arrange(&[1, 2, 3, 4]));
    /// for range in tree.path_ranges(2, 3) {
    ///     sums.apply_range(range, 10);
    /// }
    /// assert_eq!(sums.prod(tree.subtree(1)), 39);
    /// ```
    #[track_caller]
    pub fn path_ranges(&self, u: usize, v: usize) -> impl Iterator<Item = Range<usize>> + '_ {
        self.stretches(u, v, true).map(|stretch| stretch.range)
    }

    /// [`path_ranges`](Self::path_ranges) without the path's highest vertex: the edges of the
    /// path, where each is kept at its lower end. No range is empty.
    #[track_caller]
    pub fn edge_ranges(&self, u: usize, v: usize) -> impl Iterator<Item = Range<usize>> + '_ {
        self.stretches(u, v, false).map(|stretch| stretch.range)
    }

    /// [`path_ranges`](Self::path_ranges) in order from `from` to `to`, for an operation that does
    /// not commute. A range with `true` is passed backwards.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let tree = RootedTree::from_parents(&[0, 1, 2, 0]);
    /// assert_eq!(tree.ordered_path_ranges(4, 2), [(4..5, true), (0..3, false)]);
    /// ```
    #[track_caller]
    pub fn ordered_path_ranges(&self, from: usize, to: usize) -> Vec<(Range<usize>, bool)> {
        in_order(self.stretches(from, to, true))
    }

    /// The same for [`edge_ranges`](Self::edge_ranges).
    #[track_caller]
    pub fn ordered_edge_ranges(&self, from: usize, to: usize) -> Vec<(Range<usize>, bool)> {
        in_order(self.stretches(from, to, false))
    }

    // Climbs from both ends, always from the chain that starts later, until they share one.
    #[track_caller]
    pub(crate) fn stretches(
        &self,
        from: usize,
        to: usize,
        with_top: bool,
    ) -> impl Iterator<Item = Stretch> + '_ {
        let mut ends = [self.place(from), self.place(to)];
        let mut is_done = false;
        std::iter::from_fn(move || {
            if is_done {
                return None;
            }
            // Chains are ranges, so the later position is on the later chain.
            let later = usize::from(ends[0].position < ends[1].position);
            let low = ends[later];
            let high = ends[1 - later];
            is_done = low.head == high.head;
            let start = if is_done { high.position + u32::from(!with_top) } else { low.head };
            ends[later] = self.places[low.exit as usize];
            let range = start as usize..low.position as usize + 1;
            let stretch = Stretch { head: low.head as usize, range, is_upward: later == 0 };
            (start <= low.position).then(|| stretch)
        })
    }
}

fn in_order(stretches: impl Iterator<Item = Stretch>) -> Vec<(Range<usize>, bool)> {
    let mut ranges = Vec::new();
    let mut turn = 0;
    for stretch in stretches {
        ranges.insert(turn, (stretch.range, stretch.is_upward));
        turn += usize::from(stretch.is_upward);
    }
    ranges
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::LONG;
    use crate::numbers::testing::assert_panics;
    use crate::trees::testing::{long_tree, samples};

    fn spell(ranges: &[(Range<usize>, bool)], values: &[usize]) -> Vec<usize> {
        let mut spelled = Vec::new();
        for (range, is_backward) in ranges.iter().cloned() {
            assert!(!range.is_empty());
            let part = values[range].iter();
            if is_backward { spelled.extend(part.rev()) } else { spelled.extend(part) }
        }
        spelled
    }

    #[test]
    fn ranges_spell_the_path() {
        for sample in samples() {
            let tree = &sample.tree;
            let vertices = tree.arrange(&Vec::from_iter(0..sample.n));
            let edges = tree.arrange_edges(&Vec::from_iter(0..sample.n - 1), usize::MAX);
            for (u, v) in sample.pairs() {
                let path = sample.path(u, v);
                let by_vertex = tree.ordered_path_ranges(u, v);
                let by_edge = tree.ordered_edge_ranges(u, v);
                assert_eq!(spell(&by_vertex, &vertices), path);
                let steps = path.windows(2).map(|ends| sample.edge(ends[0], ends[1]));
                assert_eq!(spell(&by_edge, &edges), Vec::from_iter(steps));
                assert!(1 << (by_vertex.len() / 2) <= sample.n);
                let unordered =
                    [tree.path_ranges(u, v).collect(), tree.edge_ranges(u, v).collect()];
                for (ordered, loose) in [by_vertex, by_edge].iter().zip::<[Vec<_>; 2]>(unordered) {
                    assert_eq!(ordered.len(), loose.len());
                    assert!(ordered.iter().all(|(range, _)| loose.contains(range)));
                }
            }
        }
    }

    #[test]
    fn a_long_path() {
        assert_eq!(long_tree().ordered_path_ranges(LONG - 1, 1), [(1..LONG, true)]);
    }

    #[test]
    fn misuse_is_named() {
        let tree = RootedTree::from_parents(&[0]);
        assert_panics("1 values for 2 vertices", || tree.arrange(&[0]));
        assert_panics("2 values for 1 edges", || tree.arrange_edges(&[0, 0], 0));
        assert_panics("vertex 2 is not in 0..2", || tree.path_ranges(0, 2));
    }
}
