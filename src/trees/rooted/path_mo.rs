//! A tour lists each vertex as it is entered and as it is left. Between the entries of two
//! vertices, those that are listed once are their path, but for its top.

use super::tree::RootedTree;
use crate::structures::{MoStep, mo};

/// One step of [`RootedTree::mo`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoPathStep {
    /// This vertex joins the set.
    Add(usize),
    /// This vertex leaves the set.
    Remove(usize),
    /// The set is the path of this number.
    Answer(usize),
}

impl RootedTree {
    /// [`mo`] on a tree: changes a set of vertices, empty at first, into each of the q `paths`,
    /// ends included, in O(n √q + q log n) steps. Panics on a vertex out of range.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let tree = RootedTree::new(4, &[(0, 1), (1, 2), (1, 3)], 0);
    /// let (mut sum, mut sums) = (0, [0; 2]);
    /// tree.mo(&[(2, 3), (0, 2)], |step| match step {
    ///     MoPathStep::Add(v) => sum += v,
    ///     MoPathStep::Remove(v) => sum -= v,
    ///     MoPathStep::Answer(query) => sums[query] = sum,
    /// });
    /// assert_eq!(sums, [6, 3]);
    /// ```
    #[track_caller]
    pub fn mo(&self, paths: &[(usize, usize)], mut take: impl FnMut(MoPathStep)) {
        let entry = |v: usize| 2 * self.position(v) - self.depth(v);
        let mut tour = vec![0; 2 * self.len()];
        for v in 0..self.len() {
            tour[entry(v)] = v;
            tour[entry(v) + 2 * self.size(v) - 1] = v;
        }
        let mut tops = Vec::with_capacity(paths.len());
        let mut ranges = Vec::with_capacity(paths.len());
        for &(u, v) in paths {
            tops.push(self.lca(u, v));
            ranges.push(entry(u).min(entry(v)) + 1..entry(u).max(entry(v)) + 1);
        }
        let mut is_inside = vec![false; self.len()];
        mo(tour.len(), &ranges, |step| match step {
            MoStep::AddLeft(i)
            | MoStep::AddRight(i)
            | MoStep::RemoveLeft(i)
            | MoStep::RemoveRight(i) => {
                let v = tour[i];
                is_inside[v] ^= true;
                take(if is_inside[v] { MoPathStep::Add(v) } else { MoPathStep::Remove(v) });
            }
            MoStep::Answer(query) => {
                take(MoPathStep::Add(tops[query]));
                take(MoPathStep::Answer(query));
                take(MoPathStep::Remove(tops[query]));
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use std::collections::BTreeSet;

    #[test]
    fn the_set_is_each_path_once() {
        let mut rng = Rng::new(1);
        for n in 1..30 {
            let tree = RootedTree::new(n, &rng.tree(n), rng.below(n));
            let paths: Vec<_> = (0..rng.below(30)).map(|_| (rng.below(n), rng.below(n))).collect();
            let mut set = BTreeSet::new();
            let mut answers = vec![0; paths.len()];
            tree.mo(&paths, |step| match step {
                MoPathStep::Add(v) => assert!(set.insert(v)),
                MoPathStep::Remove(v) => assert!(set.remove(&v)),
                MoPathStep::Answer(query) => {
                    let (from, to) = paths[query];
                    assert_eq!(set, BTreeSet::from_iter(tree.path(from, to)));
                    answers[query] += 1;
                }
            });
            assert_eq!(answers, vec![1; paths.len()]);
            assert_panics("99", || tree.mo(&[(0, 99)], |_| ()));
        }
    }
}
