use super::tree::RootedTree;

/// What [`virtual_tree`](RootedTree::virtual_tree) keeps of a tree.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VirtualTree {
    /// The vertices in preorder, so the root is first.
    pub vertices: Vec<usize>,
    /// `(parent, child)` as indices into `vertices`. `edges[i]` leads to the child `i + 1`, so
    /// reverse them to work upward.
    pub edges: Vec<(usize, usize)>,
}

impl RootedTree {
    /// The `chosen` vertices and their lowest common ancestors, each joined to the nearest of them
    /// above it. For k chosen, which may repeat, it has fewer than 2k and takes O(k log n).
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let small = RootedTree::from_parents(&[0, 1, 1, 3]).virtual_tree(&[2, 4]);
    /// assert_eq!((small.vertices, small.edges), (vec![1, 4, 2], vec![(0, 1), (0, 2)]));
    /// ```
    #[track_caller]
    pub fn virtual_tree(&self, chosen: &[usize]) -> VirtualTree {
        let mut positions = Vec::with_capacity(2 * chosen.len());
        for &v in chosen {
            positions.push(self.position(v));
        }
        // Neighbours in preorder have all the common ancestors that any two have.
        positions.sort_unstable();
        for i in 1..chosen.len() {
            let top = self.lca(self.preorder[positions[i - 1]], self.preorder[positions[i]]);
            positions.push(self.position(top));
        }
        positions.sort_unstable();
        positions.dedup();
        let vertices: Vec<_> = positions.iter().map(|&position| self.preorder[position]).collect();
        let mut edges: Vec<(usize, usize)> = Vec::new();
        for child in 1..vertices.len() {
            let mut parent = child - 1;
            while !self.is_ancestor(vertices[parent], vertices[child]) {
                parent = edges[parent - 1].0;
            }
            edges.push((parent, child));
        }
        VirtualTree { vertices, edges }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::graphs::testing::LONG;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use crate::trees::testing::{long_tree, samples};

    #[test]
    fn matches_the_ancestors_of_all_pairs() {
        let mut rng = Rng::new(1);
        for (sample, count) in samples().iter().flat_map(|sample| (0..8).map(move |k| (sample, k)))
        {
            let chosen = Vec::from_iter((0..count).map(|_| rng.below(sample.n)));
            let tops = chosen.iter().flat_map(|&u| chosen.iter().map(move |&v| sample.top(u, v)));
            let kept = BTreeSet::from_iter(tops);
            let small = sample.tree.virtual_tree(&chosen);
            assert!(
                small.vertices.iter().eq(sample
                    .tree
                    .preorder()
                    .iter()
                    .filter(|v| kept.contains(v)))
            );
            assert!(small.edges.iter().map(|edge| edge.1).eq(1..kept.len()));
            for &(parent, child) in &small.edges {
                let above = &sample.path(small.vertices[child], sample.root)[1..];
                assert_eq!(above.iter().find(|v| kept.contains(v)), Some(&small.vertices[parent]));
            }
        }
        assert_panics("vertex 1 is not in 0..1", || samples()[0].tree.virtual_tree(&[1]));
    }

    #[test]
    fn a_long_path() {
        assert_eq!(long_tree().virtual_tree(&[LONG - 1, 5]).vertices, [5, LONG - 1]);
    }
}
