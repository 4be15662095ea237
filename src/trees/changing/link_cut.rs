use std::fmt::{self, Debug};
use std::iter::FromIterator;

use super::splay::{LOWER, NIL, SplayForest, UPPER};
use crate::graphs::graph::{check_size, check_vertex};
use crate::structures::{FnOperation, Monoid, Operation};

/// A forest whose edges come and go, with products along paths under a [`Monoid`] or a closure
/// that need not commute. An operation takes amortised O(log n), and panics on a vertex that the
/// forest lacks.
///
/// ```
/// # use goishi::contest::*;
/// let mut forest = LinkCutTree::<Additive<u32>>::from(vec![1, 2, 4]);
/// forest.link(0, 1);
/// forest.link(1, 2);
/// assert_eq!(forest.prod(0, 2), 7);
/// forest.cut(0, 1);
/// assert!(!forest.connected(0, 2));
/// ```
pub struct LinkCutTree<M: Operation> {
    paths: SplayForest<M>,
}

impl<M: Monoid> LinkCutTree<M> {
    /// `n` vertices that hold the identity, and no edge. O(n).
    #[track_caller]
    pub fn new(n: usize) -> Self {
        Self::build(vec![M::identity(); n], ())
    }
}

impl<S: Clone, C: Fn(S, S) -> S> LinkCutTree<FnOperation<S, C>> {
    /// A vertex for each of `values` and no edge, under `combine`, which must be associative and
    /// have `identity`. O(n).
    #[track_caller]
    pub fn with(values: Vec<S>, identity: S, combine: C) -> Self {
        Self::build(values, FnOperation { identity, combine })
    }
}

impl<M: Operation> LinkCutTree<M> {
    #[track_caller]
    fn build(values: Vec<M::Value>, captured: M::Captured) -> Self {
        check_size(values.len());
        LinkCutTree { paths: SplayForest::new(values, captured) }
    }

    /// The number of vertices.
    pub fn len(&self) -> usize {
        self.paths.nodes.len()
    }

    /// Whether there is no vertex.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds the edge between `u` and `v`. Panics if they are connected already.
    #[track_caller]
    pub fn link(&mut self, u: usize, v: usize) {
        assert!(!self.connected(u, v), "{} and {} are connected already", u, v);
        self.paths.nodes[u].parent = v as u32;
    }

    /// Removes the edge between `u` and `v`. Panics if there is none.
    #[track_caller]
    pub fn cut(&mut self, u: usize, v: usize) {
        self.connected(u, v);
        let nodes = &mut self.paths.nodes;
        let is_edge = nodes[v].children[UPPER] == u as u32 && nodes[u].children == [NIL; 2];
        assert!(is_edge, "there is no edge between {} and {}", u, v);
        nodes[v].children[UPPER] = NIL;
        nodes[u].parent = NIL;
        self.paths.pull(v);
    }

    /// Whether a path joins `u` and `v`.
    #[track_caller]
    #[doc(alias = "same")]
    pub fn connected(&mut self, u: usize, v: usize) -> bool {
        // The other methods rely on this leaving `u` as the root and `v` exposed.
        check_vertex(u.max(v), self.paths.nodes.len());
        self.paths.make_root(u);
        self.paths.expose(v);
        u == v || self.paths.nodes[u].parent != NIL
    }

    /// The value of `v`. O(1).
    #[track_caller]
    pub fn get(&self, v: usize) -> M::Value {
        check_vertex(v, self.paths.nodes.len());
        self.paths.nodes[v].value.clone()
    }

    /// Replaces the value of `v`.
    #[track_caller]
    pub fn set(&mut self, v: usize, value: M::Value) {
        check_vertex(v, self.paths.nodes.len());
        self.paths.nodes[v].value = value;
        self.paths.splay(v);
        self.paths.pull(v);
    }

    /// The product of the values from `from` to `to`, both included, in that order. Panics unless
    /// they are connected.
    #[track_caller]
    pub fn prod(&mut self, from: usize, to: usize) -> M::Value {
        assert!(self.connected(from, to), "{} and {} are not connected", from, to);
        self.paths.nodes[to].products[UPPER].clone()
    }

    /// The neighbour of `v` towards `root`, if they differ and are connected.
    #[track_caller]
    pub fn parent(&mut self, root: usize, v: usize) -> Option<usize> {
        if !self.connected(root, v) || root == v {
            return None;
        }
        let above = self.paths.nodes[v].children[UPPER] as usize;
        Some(self.paths.end(above, LOWER))
    }

    /// The lowest common ancestor of `u` and `v` under `root`, if all three are connected.
    #[track_caller]
    pub fn lca(&mut self, root: usize, u: usize, v: usize) -> Option<usize> {
        let joins_v = self.connected(root, v);
        (self.connected(root, u) && joins_v).then(|| self.paths.expose(v))
    }
}

impl<M: Monoid> From<Vec<M::S>> for LinkCutTree<M> {
    fn from(values: Vec<M::S>) -> Self {
        Self::build(values, ())
    }
}

impl<M: Monoid> FromIterator<M::S> for LinkCutTree<M> {
    fn from_iter<I: IntoIterator<Item = M::S>>(values: I) -> Self {
        Self::build(values.into_iter().collect(), ())
    }
}

impl<M: Operation> Debug for LinkCutTree<M>
where
    M::Value: Debug,
{
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.paths.nodes.iter().map(|node| &node.value)).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::Graph;
    use crate::graphs::testing::{LONG, long_path};
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use crate::structures::monoid::Concat;

    #[test]
    fn matches_searching_a_list_of_edges() {
        let mut rng = Rng::new(1);
        for n in 1..25 {
            let mut letters = Vec::from_iter((0..n as u8).map(|letter| vec![letter]));
            let mut forest: LinkCutTree<Concat> = letters.iter().cloned().collect();
            let mut edges = Vec::new();
            for _ in 0..300 {
                let [u, v, w] = [(); 3].map(|_| rng.below(n));
                let paths = Graph::undirected(n, &edges).bfs(u);
                match (rng.below(12), paths.path(v)) {
                    (0, _) if !edges.is_empty() => {
                        let (a, b) = edges.swap_remove(rng.below(edges.len()));
                        if w % 2 == 0 { forest.cut(a, b) } else { forest.cut(b, a) }
                    }
                    (1 | 2, _) => {
                        letters[v] = vec![rng.below(256) as u8];
                        forest.set(v, letters[v].clone());
                    }
                    (3, path) => assert_eq!(forest.connected(u, v), path.is_some()),
                    (4, _) => assert_eq!(forest.parent(u, v), paths.parent(v)),
                    (5, path) => {
                        let both = path.zip(paths.path(w));
                        let fork = both.and_then(|(a, b)| a.into_iter().rfind(|x| b.contains(x)));
                        assert_eq!(forest.lca(u, v, w), fork);
                    }
                    (_, Some(path)) => {
                        let word = Vec::from_iter(path.iter().map(|&x| letters[x][0]));
                        assert_eq!(forest.prod(u, v), word);
                    }
                    (_, None) => {
                        forest.link(u, v);
                        edges.push((u, v));
                    }
                }
            }
            assert_eq!(format!("{forest:?}"), format!("{letters:?}"));
        }
    }

    #[test]
    fn a_long_path() {
        let mut forest = LinkCutTree::with(vec![1; LONG], 0, |a, b| a + b);
        long_path().iter().for_each(|&(u, v)| forest.link(u, v));
        assert_eq!(forest.prod(0, LONG - 1), LONG);
    }

    #[test]
    fn misuse_is_named() {
        let mut forest = LinkCutTree::<Concat>::new(4);
        forest.link(0, 1);
        forest.link(1, 2);
        assert_panics("2 and 0 are connected already", || forest.link(2, 0));
        assert_panics("no edge between 0 and 2", || forest.cut(0, 2));
        assert_panics("no edge between 1 and 1", || forest.cut(1, 1));
        assert_panics("no edge between 3 and 1", || forest.cut(3, 1));
        assert_panics("0 and 3 are not connected", || forest.prod(0, 3));
        assert_panics("vertex 4 is not in 0..4", || forest.lca(0, 4, 3));
    }
}
