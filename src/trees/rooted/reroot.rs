use super::tree::RootedTree;

impl RootedTree {
    /// A dynamic programme over subtrees, answered for every vertex as the root in O(n) calls.
    ///
    /// The answer for a subtree at `v` is `add_vertex(all, v)`, where `all` combines
    /// `add_edge(answer, edge)` of each child, or is `identity` for a leaf. `edge` is an index into
    /// the tree's edges. `combine` must be associative and commutative.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let edges = [(0, 1, 5), (1, 2, 1), (1, 3, 2)];
    /// let tree = Graph::undirected(4, &edges).rooted(0);
    /// let furthest = tree.reroot(0, i64::max, |far, _| far, |far, edge| far + edges[edge].2);
    /// assert_eq!(furthest, [7, 5, 6, 7]);
    /// ```
    pub fn reroot<S: Clone, R>(
        &self,
        identity: S,
        mut combine: impl FnMut(S, S) -> S,
        mut add_vertex: impl FnMut(S, usize) -> R,
        mut add_edge: impl FnMut(R, usize) -> S,
    ) -> Vec<R> {
        let below_root = self.preorder[1..].iter().map(|&v| (v, self.links[v]));
        // Upward, `gathered` combines the children seen so far. Each child notes what it gives its
        // parent, and what its later siblings do.
        let mut gathered = vec![identity.clone(); self.len()];
        let mut notes = Vec::with_capacity(self.len());
        for (v, link) in below_root.clone().rev() {
            let parent = link.parent as usize;
            let own = add_edge(add_vertex(gathered[v].clone(), v), link.edge as usize);
            let later = gathered[parent].clone();
            gathered[parent] = combine(own.clone(), later.clone());
            notes.push((own, later));
        }
        // Downward, it starts again from what lies above, so that it lacks only those two notes.
        gathered[self.root()] = identity;
        for ((v, link), (own, later)) in below_root.zip(notes.into_iter().rev()) {
            let parent = link.parent as usize;
            let others = combine(gathered[parent].clone(), later);
            gathered[v] = add_edge(add_vertex(others, parent), link.edge as usize);
            gathered[parent] = combine(gathered[parent].clone(), own);
        }
        gathered.into_iter().enumerate().map(|(v, all)| add_vertex(all, v)).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::graphs::testing::LONG;
    use crate::trees::testing::{Sample, long_tree, samples};

    // A hash that tells apart vertices, edges and the order in which they are added.
    fn stir(hash: u64, label: usize) -> u64 {
        (hash ^ hash >> 29).wrapping_add(label as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    fn solve(sample: &Sample, v: usize, parent: usize) -> u64 {
        let children = (0..sample.n).filter(|&u| u != parent && sample.path(u, v).len() == 2);
        let lifted = children.map(|u| stir(solve(sample, u, v), 100 + sample.edge(u, v)));
        stir(lifted.fold(0, u64::wrapping_add), v)
    }

    #[test]
    fn matches_solving_from_each_root() {
        for sample in samples() {
            let found = sample.tree.reroot(0, u64::wrapping_add, stir, |h, i| stir(h, 100 + i));
            assert_eq!(found, Vec::from_iter((0..sample.n).map(|v| solve(sample, v, v))));
        }
    }

    #[test]
    fn a_long_path() {
        let furthest = long_tree().reroot(0, usize::max, |far, _| far, |far, _| far + 1);
        assert_eq!((furthest[0], furthest[LONG / 2]), (LONG - 1, LONG / 2));
    }
}
