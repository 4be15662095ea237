//! Each part of the centroid decomposition keeps two Fenwick trees of its values: by distance from
//! its own centroid, and from the next one out. A sum takes the first from every part around a
//! vertex, and gives back by the second what it has already had.

use std::ops::{AddAssign, Bound, RangeBounds, Sub};

use crate::graphs::graph::check_vertex;
use crate::trees::rooted::tree::RootedTree;

const NONE: u32 = u32::MAX;

/// Sums of the values at a range of distances from a vertex, counted in edges, while single values
/// change. Whatever takes a vertex panics unless the tree has it.
///
/// ```
/// # use goishi::contest::*;
/// let mut sums = DistanceSums::new(&RootedTree::from_parents(&[0, 1, 1]), &[1, 2, 4, 8]);
/// sums.add(0, 100);
/// assert_eq!((sums.sum(2, ..=1), sums.sum(2, 2..)), (6, 109));
/// ```
#[derive(Clone, Debug)]
pub struct DistanceSums<T> {
    // The part of each centroid.
    parts: Vec<Part>,
    // For each vertex, its distances from the centroids around it, outermost first.
    dists: Vec<u32>,
    levels: usize,
    nodes: Vec<T>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Part {
    outer: u32,
    level: u32,
    // Its two Fenwick trees lie between these places of `nodes`.
    bounds: [u32; 3],
}

impl<T: Copy + Default + AddAssign + Sub<Output = T>> DistanceSums<T> {
    /// Gives vertex `v` the value `values[v]`. O(n log n). Panics unless there are `n`.
    #[track_caller]
    pub fn new(tree: &RootedTree, values: &[T]) -> Self {
        let n = tree.len();
        assert!(values.len() == n, "{} values for {} vertices", values.len(), n);
        let levels = (usize::BITS - n.leading_zeros()) as usize;
        let mut dists = vec![0; n * levels];
        let mut parts = vec![Part::default(); n];
        let mut nodes = Vec::new();
        tree.for_each_centroid(|part| {
            let outer = part.outer_centroid();
            let level = outer.map_or(0, |outer| parts[outer].level as usize + 1);
            part.others()
                .iter()
                .for_each(|v| dists[v.vertex() * levels + level] = v.depth() as u32);
            let vertices = part.others().iter().map(|v| v.vertex()).chain(Some(part.centroid()));
            let by_level = |level: usize| {
                let dists = &dists;
                vertices.clone().map(move |v| (dists[v * levels + level] as usize, values[v]))
            };
            let start = nodes.len() as u32;
            let middle = append_fenwick(&mut nodes, by_level(level));
            let end = outer.map_or(middle, |_| append_fenwick(&mut nodes, by_level(level - 1)));
            let outer = outer.map_or(NONE, |outer| outer as u32);
            parts[part.centroid()] =
                Part { outer, level: level as u32, bounds: [start, middle, end] };
        });
        DistanceSums { parts, dists, levels, nodes }
    }

    /// The number of vertices.
    pub fn len(&self) -> usize {
        self.parts.len()
    }

    /// False: a tree has its root.
    pub fn is_empty(&self) -> bool {
        false
    }

    /// Adds `amount` to the value of `v`. O(log² n).
    #[track_caller]
    pub fn add(&mut self, v: usize, amount: T) {
        check_vertex(v, self.len());
        let dists = &self.dists[v * self.levels..];
        let mut centroid = v;
        while let Some(&Part { outer, level, bounds }) = self.parts.get(centroid) {
            for (level, ends) in (0..=level as usize).rev().zip(bounds.windows(2)) {
                let fenwick = &mut self.nodes[ends[0] as usize..ends[1] as usize];
                let mut index = dists[level] as usize;
                while let Some(node) = fenwick.get_mut(index) {
                    *node += amount;
                    index |= index + 1;
                }
            }
            centroid = outer as usize;
        }
    }

    /// The sum of the values whose distance from `v` is in `range`, which may reach beyond the
    /// tree. O(log² n).
    #[track_caller]
    pub fn sum(&self, v: usize, range: impl RangeBounds<usize>) -> T {
        check_vertex(v, self.len());
        let near = match range.start_bound() {
            Bound::Included(&near) => near,
            Bound::Excluded(&before) => before.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let far = match range.end_bound() {
            Bound::Included(&last) => last.saturating_add(1),
            Bound::Excluded(&far) => far,
            Bound::Unbounded => usize::MAX,
        };
        assert!(near <= far, "the range {}..{} is reversed", near, far);
        let dists = &self.dists[v * self.levels..];
        let mut total = T::default();
        let mut centroid = v;
        let mut counted = T::default();
        while let Some(&Part { outer, level, bounds }) = self.parts.get(centroid) {
            let sum = |tree: usize, level: u32| {
                let fenwick = &self.nodes[bounds[tree] as usize..bounds[tree + 1] as usize];
                let index = |dist: usize| dist.saturating_sub(dists[level as usize] as usize);
                fenwick_sum(fenwick, index(near).min(fenwick.len()), index(far).min(fenwick.len()))
            };
            total += sum(0, level) - counted;
            counted = sum(1, level.saturating_sub(1));
            centroid = outer as usize;
        }
        total
    }
}

// Appends the Fenwick tree of the `(index, value)` pairs, and returns where it ends.
fn append_fenwick<T: Copy + Default + AddAssign>(
    nodes: &mut Vec<T>,
    pairs: impl Iterator<Item = (usize, T)>,
) -> u32 {
    let start = nodes.len();
    pairs.for_each(|(index, value)| {
        if start + index >= nodes.len() {
            nodes.resize(start + index + 1, T::default());
        }
        nodes[start + index] += value;
    });
    let fenwick = &mut nodes[start..];
    for i in 0..fenwick.len() {
        let sum = fenwick[i];
        if let Some(parent) = fenwick.get_mut(i | (i + 1)) {
            *parent += sum;
        }
    }
    nodes.len() as u32
}

// The two prefixes are followed only until they meet.
fn fenwick_sum<T: Copy + Default + AddAssign + Sub<Output = T>>(
    fenwick: &[T],
    mut start: usize,
    mut end: usize,
) -> T {
    let mut sum = T::default();
    while end > start {
        sum += fenwick[end - 1];
        end &= end - 1;
    }
    while start > end {
        sum = sum - fenwick[start - 1];
        start &= start - 1;
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use crate::trees::testing::samples;

    #[test]
    fn matches_measuring_every_distance() {
        let mut rng = Rng::new(1);
        for sample in samples() {
            let mut values = Vec::from_iter((0..sample.n).map(|_| rng.below(1000)));
            let mut sums = DistanceSums::new(&sample.tree, &values);
            for _ in 0..40 {
                let [u, v, near, width] = [(); 4].map(|_| rng.below(sample.n));
                sums.add(u, width);
                values[u] += width;
                let range = near / 2..near / 2 + width;
                let is_inside = |&w: &usize| range.contains(&(sample.path(v, w).len() - 1));
                let expected: usize = (0..sample.n).filter(is_inside).map(|w| values[w]).sum();
                assert_eq!([sums.sum(v, range), sums.sum(v, ..)], [expected, values.iter().sum()]);
            }
            assert_panics("is not in 0..", || sums.sum(sample.n, ..));
        }
    }
}
