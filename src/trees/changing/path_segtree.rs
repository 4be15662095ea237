use std::fmt::{self, Debug};

use crate::structures::{FnOperation, Monoid, Operation};
use crate::trees::rooted::heavy_light::Stretch;
use crate::trees::rooted::tree::RootedTree;

const DOWN: usize = 0;
const UP: usize = 1;

/// Products along the paths of a tree while single values change, under a [`Monoid`] or a closure
/// that need not commute. Whatever takes a vertex panics unless the tree has it.
///
/// ```
/// # use goishi::contest::*;
/// let tree = RootedTree::from_parents(&[0, 0]);
/// let letters = ["a", "b", "c"].map(String::from).to_vec();
/// let mut words = PathSegtree::with(&tree, letters, String::new(), |a, b| a + &b);
/// words.set(0, "o".to_string());
/// assert_eq!([words.prod(1, 2), words.prod(2, 1), words.prod_edges(2, 1)], ["boc", "cob", "cb"]);
/// ```
pub struct PathSegtree<'a, M: Operation> {
    tree: &'a RootedTree,
    // The length of the chain that starts at each position.
    lengths: Vec<u32>,
    // Each chain has a segment tree of its own from twice its head on, since most are short.
    // A node holds its product in both directions.
    nodes: Vec<[M::Value; 2]>,
    captured: M::Captured,
}

impl<'a, M: Monoid> PathSegtree<'a, M> {
    /// Gives vertex `v` the value `values[v]`. O(n). Panics unless there are `n`.
    #[track_caller]
    pub fn new(tree: &'a RootedTree, values: Vec<M::S>) -> Self {
        Self::build(tree, values, ())
    }
}

impl<'a, S: Clone, C: Fn(S, S) -> S> PathSegtree<'a, FnOperation<S, C>> {
    /// [`new`](PathSegtree::new) under `combine`, which must be associative and have `identity`.
    #[track_caller]
    pub fn with(tree: &'a RootedTree, values: Vec<S>, identity: S, combine: C) -> Self {
        Self::build(tree, values, FnOperation { identity, combine })
    }
}

impl<'a, M: Operation> PathSegtree<'a, M> {
    #[track_caller]
    fn build(tree: &'a RootedTree, values: Vec<M::Value>, captured: M::Captured) -> Self {
        let n = tree.len();
        assert!(values.len() == n, "{} values for {} vertices", values.len(), n);
        let mut lengths = vec![0; n];
        tree.places.iter().for_each(|place| lengths[place.head as usize] += 1);
        let nodes = vec![[M::neutral(&captured), M::neutral(&captured)]; 2 * n];
        let mut built = PathSegtree { tree, lengths, nodes, captured };
        for (v, value) in values.into_iter().enumerate() {
            let (base, leaf) = built.leaf(v);
            built.nodes[base + leaf] = [value.clone(), value];
        }
        for head in 0..n {
            (1..built.lengths[head] as usize).rev().for_each(|node| built.pull(2 * head, node));
        }
        built
    }

    /// The number of vertices.
    pub fn len(&self) -> usize {
        self.tree.len()
    }

    /// Whether there is no vertex.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The value of `v`. O(1).
    #[track_caller]
    pub fn get(&self, v: usize) -> M::Value {
        let (base, leaf) = self.leaf(v);
        self.nodes[base + leaf][DOWN].clone()
    }

    /// Replaces the value of `v`. O(log n).
    #[track_caller]
    pub fn set(&mut self, v: usize, value: M::Value) {
        let (base, mut node) = self.leaf(v);
        self.nodes[base + node] = [value.clone(), value];
        while node > 1 {
            node /= 2;
            self.pull(base, node);
        }
    }

    /// The product of the values from `from` to `to`, both included, in that order. O(log² n).
    #[track_caller]
    pub fn prod(&self, from: usize, to: usize) -> M::Value {
        self.fold(self.tree.stretches(from, to, true))
    }

    /// [`prod`](Self::prod) without the path's highest vertex: the product of its edges, where
    /// each edge's value is kept at its lower end.
    #[track_caller]
    pub fn prod_edges(&self, from: usize, to: usize) -> M::Value {
        self.fold(self.tree.stretches(from, to, false))
    }

    fn fold(&self, stretches: impl Iterator<Item = Stretch>) -> M::Value {
        let mut rising = M::neutral(&self.captured);
        let mut falling = rising.clone();
        for stretch in stretches {
            if stretch.is_upward {
                self.climb(&stretch, |node| rising = self.combine(&rising, &node[UP]));
            } else {
                self.climb(&stretch, |node| falling = self.combine(&node[DOWN], &falling));
            }
        }
        self.combine(&rising, &falling)
    }

    // Shows `take` the nodes that make up a stretch, from its last position to its first.
    fn climb(&self, stretch: &Stretch, mut take: impl FnMut(&[M::Value; 2])) {
        let nodes = &self.nodes[2 * stretch.head..];
        let first_leaf = self.lengths[stretch.head] as usize;
        let start = first_leaf + (stretch.range.start - stretch.head);
        let mut end = start + stretch.range.len();
        while end > start {
            // The largest node that ends here and does not reach beyond the start.
            let fitting = usize::BITS - 1 - (end - start).leading_zeros();
            let level = end.trailing_zeros().min(fitting);
            end -= 1 << level;
            take(&nodes[end >> level]);
        }
    }

    // Where the nodes of the chain of `v` begin, and the leaf of `v` among them.
    #[track_caller]
    fn leaf(&self, v: usize) -> (usize, usize) {
        let place = self.tree.place(v);
        let head = place.head as usize;
        (2 * head, (self.lengths[head] + place.position - place.head) as usize)
    }

    fn pull(&mut self, base: usize, node: usize) {
        let upper = &self.nodes[base + 2 * node];
        let lower = &self.nodes[base + 2 * node + 1];
        self.nodes[base + node] =
            [self.combine(&upper[DOWN], &lower[DOWN]), self.combine(&lower[UP], &upper[UP])];
    }

    fn combine(&self, a: &M::Value, b: &M::Value) -> M::Value {
        M::combine(&self.captured, a, b)
    }
}

impl<M: Operation> Debug for PathSegtree<'_, M>
where
    M::Value: Debug,
{
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries((0..self.tree.len()).map(|v| self.get(v))).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use crate::structures::monoid::Concat;
    use crate::trees::testing::samples;

    #[test]
    fn matches_spelling_each_path() {
        let mut rng = Rng::new(1);
        for sample in samples() {
            let mut letters = Vec::from_iter((0..sample.n as u8).map(|letter| vec![letter]));
            let mut words = PathSegtree::<Concat>::new(&sample.tree, letters.clone());
            for (u, v) in sample.pairs().step_by(3) {
                let path = sample.path(u, v).iter();
                let lower = path.clone().filter(|&&w| w != sample.top(u, v));
                assert_eq!(words.prod(u, v), Vec::from_iter(path.map(|&w| letters[w][0])));
                assert_eq!(words.prod_edges(u, v), Vec::from_iter(lower.map(|&w| letters[w][0])));
                let changed = rng.below(sample.n);
                letters[changed] = vec![rng.below(256) as u8];
                words.set(changed, letters[changed].clone());
            }
            assert_eq!(format!("{words:?}"), format!("{letters:?}"));
        }
    }

    #[test]
    fn misuse_is_named() {
        let tree = RootedTree::from_parents(&[0]);
        assert_panics("1 values for 2 vertices", || PathSegtree::with(&tree, vec![1], 0, u8::max));
        let mut most = PathSegtree::with(&tree, vec![1, 2], 0, u8::max);
        assert_panics("vertex 2 is not in 0..2", || most.set(2, 0));
        assert_panics("vertex 2 is not in 0..2", || most.prod(0, 2));
    }
}
