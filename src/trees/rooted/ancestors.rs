use super::tree::{Place, RootedTree};

impl RootedTree {
    /// Whether `v` is in the subtree of `ancestor`. A vertex is its own ancestor.
    #[track_caller]
    pub fn is_ancestor(&self, ancestor: usize, v: usize) -> bool {
        self.subtree(ancestor).contains(&self.position(v))
    }

    /// The vertex `k` edges above `v`, if `v` is that deep. O(log n).
    #[track_caller]
    pub fn ancestor(&self, v: usize, k: usize) -> Option<usize> {
        let mut place = self.place(v);
        let depth = (place.depth as usize).checked_sub(k)? as u32;
        while place.depth - depth > place.position - place.head {
            place = self.places[place.exit as usize];
        }
        Some(self.preorder[(place.position - (place.depth - depth)) as usize])
    }

    /// The deepest ancestor of both `u` and `v`. O(log n).
    #[track_caller]
    pub fn lca(&self, u: usize, v: usize) -> usize {
        self.preorder[self.meet(u, v).position as usize]
    }

    /// The number of edges between `u` and `v`. O(log n).
    #[track_caller]
    pub fn dist(&self, u: usize, v: usize) -> usize {
        self.depth(u) + self.depth(v) - 2 * self.meet(u, v).depth as usize
    }

    /// The vertex `k` edges along the path from `from` to `to`, if it is that long. O(log n).
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let tree = RootedTree::from_parents(&[0, 1, 1]);
    /// assert_eq!([1, 2, 3].map(|k| tree.jump(2, 3, k)), [Some(1), Some(3), None]);
    /// assert_eq!((tree.lca(2, 3), tree.ancestor(3, 2)), (1, Some(0)));
    /// ```
    #[track_caller]
    pub fn jump(&self, from: usize, to: usize, k: usize) -> Option<usize> {
        let top = self.meet(from, to).depth as usize;
        let rise = self.depth(from) - top;
        let left = (rise + self.depth(to) - top).checked_sub(k)?;
        if k <= rise { self.ancestor(from, k) } else { self.ancestor(to, left) }
    }

    /// The vertices from `from` to `to`, both included. O(length + log n).
    #[track_caller]
    pub fn path(&self, from: usize, to: usize) -> Vec<usize> {
        let top = self.lca(from, to);
        let upward = |v| std::iter::successors(Some(v), |&v| self.parent(v));
        let mut path: Vec<_> = upward(from).take_while(|&v| v != top).chain(Some(top)).collect();
        let turn = path.len();
        path.extend(upward(to).take_while(|&v| v != top));
        path[turn..].reverse();
        path
    }

    // The place of the lowest common ancestor. The chain that starts later cannot hold it.
    #[inline]
    #[track_caller]
    fn meet(&self, u: usize, v: usize) -> Place {
        let mut ends = [self.place(u), self.place(v)];
        while ends[0].head != ends[1].head {
            let later = usize::from(ends[0].head < ends[1].head);
            ends[later] = self.places[ends[later].exit as usize];
        }
        ends[usize::from(ends[1].position < ends[0].position)]
    }
}

#[cfg(test)]
mod tests {
    use crate::graphs::testing::LONG;
    use crate::numbers::testing::assert_panics;
    use crate::trees::testing::{long_tree, samples};

    #[test]
    fn matches_the_paths_of_a_search() {
        for sample in samples() {
            let tree = &sample.tree;
            for (u, v) in sample.pairs() {
                let path = sample.path(u, v);
                assert_eq!((tree.path(u, v), tree.dist(u, v)), (path.to_vec(), path.len() - 1));
                assert_eq!(tree.lca(u, v), sample.top(u, v));
                assert_eq!(tree.is_ancestor(u, v), sample.top(u, v) == u);
                assert_eq!(tree.ancestor(u, v), sample.path(u, sample.root).get(v).copied());
                for k in (0..=path.len()).chain([usize::MAX]) {
                    assert_eq!(tree.jump(u, v, k), path.get(k).copied());
                }
            }
        }
        assert_panics("vertex 1 is not in 0..1", || samples()[0].tree.jump(0, 1, 0));
    }

    #[test]
    fn a_long_path() {
        assert_eq!(long_tree().jump(3, LONG - 1, LONG / 2), Some(LONG / 2 + 3));
    }
}
