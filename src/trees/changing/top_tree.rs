//! A static top tree. Each heavy chain is composed in a binary tree, and so are the light branches
//! of each vertex. Both are balanced by the sizes of what hangs below, so that the way from any
//! vertex to the top passes O(log n) nodes in all.

use std::ops::Range;

use super::balanced::{Balanced, TOP};
use super::tree_dp::{AnyRoot, OneRoot, Rooting, TreeDp};
use crate::graphs::graph::{check_vertex, edge_at};
use crate::trees::rooted::tree::{Place, RootedTree};

/// The answer of a [`TreeDp`] while vertices and edges change their values; with [`AnyRoot`], for
/// every root. Whatever takes a vertex or an edge panics unless the tree has it.
///
/// ```
/// # use goishi::contest::*;
/// // The sum of the values, each times the edges on its way to the root. A path is x → ax + b.
/// struct Scaled;
/// impl TreeDp for Scaled {
///     type Value = i64;
///     type Answer = i64;
///     type Path = (i64, i64);
///     fn identity() -> i64 { 0 }
///     fn combine(a: &i64, b: &i64) -> i64 { a + b }
///     fn vertex(value: &i64, others: &i64) -> (i64, i64) { (1, value + others) }
///     fn compose(f: &(i64, i64), g: &(i64, i64)) -> (i64, i64) { (f.0 * g.0, f.0 * g.1 + f.1) }
///     fn close(path: &(i64, i64)) -> i64 { path.1 }
/// }
/// let tree = RootedTree::from_parents(&[0, 1]);
/// let mut dp = TopTree::<Scaled, AnyRoot>::new(&tree, vec![1, 2, 3], vec![(10, 0), (10, 0)]);
/// assert_eq!((dp.answer(), dp.answer_from(2)), (321, 123));
/// dp.set_vertex(2, 7);
/// dp.set_edge(0, (0, 0));
/// assert_eq!((dp.answer(), dp.answer_from(1)), (1, 72));
/// ```
pub struct TopTree<D: TreeDp, R: Rooting<D> = OneRoot> {
    // The position of each vertex, and of each edge's lower end.
    positions: Vec<u32>,
    lower_ends: Vec<u32>,
    // By position, which keeps a small subtree close together in memory.
    vertices: Vec<Vertex<D>>,
    // Stretches of chains, each with the edge above it. A chain is listed from its lower end.
    chains: Balanced<R::Stretch>,
    branches: Balanced<D::Answer>,
    answer: D::Answer,
}

struct Vertex<D: TreeDp> {
    value: D::Value,
    // What its light children give, and the edge above it.
    light: D::Answer,
    edge: Option<D::Path>,
    // Its slot in `chains`, its chain's slot in `branches`, and the position above that chain.
    slot: u32,
    branch: u32,
    exit: u32,
}

const NOWHERE: u32 = u32::MAX;

impl<D: TreeDp, R: Rooting<D>> TopTree<D, R> {
    /// Gives vertex `v` the value `values[v]`, and edge `i` the function `edges[i]` in both
    /// directions. O(n). Panics unless there are `n` and `n - 1`.
    #[track_caller]
    pub fn new(tree: &RootedTree, values: Vec<D::Value>, edges: Vec<D::Path>) -> Self {
        let n = tree.len();
        assert!(values.len() == n, "{} values for {} vertices", values.len(), n);
        assert!(edges.len() == n - 1, "{} values for {} edges", edges.len(), n - 1);
        let mut lower_ends = vec![0; n - 1];
        let vertex = |(&v, position): (&usize, u32)| {
            let edge = (position > 0).then(|| {
                let edge = tree.links[v].edge as usize;
                lower_ends[edge] = position;
                edges[edge].clone()
            });
            let value = values[v].clone();
            Vertex { value, light: D::identity(), edge, slot: TOP, branch: TOP, exit: NOWHERE }
        };
        let mut built = TopTree {
            positions: tree.places.iter().map(|place| place.position).collect(),
            vertices: tree.preorder.iter().zip(0..).map(vertex).collect(),
            lower_ends,
            chains: Balanced::with_capacity(n),
            branches: Balanced::with_capacity(n),
            answer: D::identity(),
        };
        built.fill(&tree.arrange(&tree.places));
        built
    }

    // Goes through the positions backwards, so that a chain comes whole, and after its branches.
    fn fill(&mut self, places: &[Place]) {
        // Lists for `Balanced::build`: of the chain so far, and of one vertex's branches.
        let mut chain: Vec<(u32, R::Stretch)> = Vec::new();
        let mut lights = Vec::new();
        let mut slots = Vec::new();
        // The finished chains whose parents are still to come: (depth, positions, size, answer).
        let mut waiting: Vec<(u32, Range<usize>, u32, D::Answer)> = Vec::new();
        for (at, place) in places.iter().enumerate().rev() {
            let first = waiting.iter().rposition(|top| top.0 <= place.depth).map_or(0, |i| i + 1);
            let mut size = 0;
            if first < waiting.len() {
                lights.clear();
                for branch in &waiting[first..] {
                    size += branch.2;
                    lights.push((size, branch.3.clone()));
                }
                self.vertices[at].light = self.branches.build(&lights, &mut slots, &D::combine);
                for (branch, &slot) in waiting.drain(first..).zip(&slots) {
                    for below in &mut self.vertices[branch.1] {
                        below.branch = slot;
                        below.exit = at as u32;
                    }
                }
            }
            size += 1 + chain.last().map_or(0, |lower| lower.0);
            chain.push((size, Self::stretch(&self.vertices[at])));
            if place.head == place.position {
                self.answer =
                    D::close(R::downward(&self.chains.build(&chain, &mut slots, &R::join)));
                for (vertex, &slot) in self.vertices[at..].iter_mut().zip(slots.iter().rev()) {
                    vertex.slot = slot;
                }
                waiting.push((place.depth, at..at + chain.len(), size, self.answer.clone()));
                chain.clear();
            }
        }
    }

    /// The number of vertices.
    pub fn len(&self) -> usize {
        self.vertices.len()
    }

    /// False: a tree has its root.
    pub fn is_empty(&self) -> bool {
        false
    }

    /// Replaces the value of `v`. O(log n).
    #[track_caller]
    pub fn set_vertex(&mut self, v: usize, value: D::Value) {
        check_vertex(v, self.len());
        let at = self.positions[v] as usize;
        self.vertices[at].value = value;
        self.update(at);
    }

    /// Replaces the function of the edge of index `i`. O(log n).
    #[track_caller]
    pub fn set_edge(&mut self, i: usize, edge: D::Path) {
        let at = edge_at(&self.lower_ends, i) as usize;
        self.vertices[at].edge = Some(edge);
        self.update(at);
    }

    /// The answer for the whole tree, at its root. O(1).
    pub fn answer(&self) -> D::Answer {
        self.answer.clone()
    }

    fn update(&mut self, mut at: usize) {
        loop {
            let vertex = &self.vertices[at];
            let whole = self.chains.set(vertex.slot, Self::stretch(vertex), R::join);
            let answer = D::close(R::downward(&whole));
            if vertex.exit == NOWHERE {
                self.answer = answer;
                return;
            }
            let light = self.branches.set(vertex.branch, answer, D::combine);
            at = vertex.exit as usize;
            self.vertices[at].light = light;
        }
    }

    #[inline]
    fn stretch(vertex: &Vertex<D>) -> R::Stretch {
        let own = R::single(D::vertex(&vertex.value, &vertex.light));
        match &vertex.edge {
            Some(edge) => R::join(&own, &R::single(edge.clone())),
            None => own,
        }
    }
}

impl<D: TreeDp> TopTree<D, AnyRoot> {
    /// The answer for the whole tree if it hung from `root`. O(log n).
    #[track_caller]
    pub fn answer_from(&self, root: usize) -> D::Answer {
        check_vertex(root, self.len());
        let then = |first: Option<D::Path>, next: &D::Path| match first {
            Some(first) => D::compose(&first, next),
            None => next.clone(),
        };
        // The way from `root` to the vertex, and what the vertex's other light children give.
        let mut way = None;
        let mut vertex = &self.vertices[self.positions[root] as usize];
        let mut others = vertex.light.clone();
        loop {
            // The rest of the chain, below and above the vertex, as seen from it.
            let mut sides = [None, vertex.edge.clone()];
            for (side, (down, up)) in self.chains.siblings(vertex.slot) {
                sides[side] = Some(then(sides[side].take(), [down, up][side]));
            }
            let [below, above] = sides;
            if let Some(below) = below {
                others = D::combine(&others, &D::close(&below));
            }
            let mut whole = then(way, &D::vertex(&vertex.value, &others));
            if let Some(above) = above {
                whole = D::compose(&whole, &above);
            }
            let siblings = self.branches.siblings(vertex.branch);
            others = siblings.fold(D::identity(), |sum, (_, branch)| D::combine(&sum, branch));
            vertex = match self.vertices.get(vertex.exit as usize) {
                Some(exit) => exit,
                None => return D::close(&whole),
            };
            way = Some(whole);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::LONG;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use crate::trees::testing::{Sample, long_tree, samples};
    use std::num::Wrapping;

    type Word = Wrapping<u64>;

    // A vertex gives its value times the sum below it, plus one. Every path is x → ax + b.
    struct Affine;

    impl TreeDp for Affine {
        type Value = Word;
        type Answer = Word;
        type Path = (Word, Word);
        fn identity() -> Word {
            Wrapping(0)
        }
        fn combine(a: &Word, b: &Word) -> Word {
            a + b
        }
        fn vertex(value: &Word, others: &Word) -> Self::Path {
            (*value, value * others + Wrapping(1))
        }
        fn compose(f: &Self::Path, g: &Self::Path) -> Self::Path {
            (f.0 * g.0, f.0 * g.1 + f.1)
        }
        fn close(path: &Self::Path) -> Word {
            path.1
        }
    }

    fn solve(
        sample: &Sample,
        values: &[Word],
        edges: &[(Word, Word)],
        v: usize,
        up: usize,
    ) -> Word {
        let children = (0..sample.n).filter(|&u| u != up && sample.path(u, v).len() == 2);
        let given = children.map(|u| {
            let (a, b) = edges[sample.edge(u, v)];
            a * solve(sample, values, edges, u, v) + b
        });
        values[v] * given.sum::<Word>() + Wrapping(1)
    }

    #[test]
    fn matches_solving_afresh() {
        let mut rng = Rng::new(1);
        let mut any = || Wrapping(rng.next_u64() | 1);
        for sample in samples() {
            let mut values = Vec::from_iter((0..sample.n).map(|_| any()));
            let mut edges = Vec::from_iter((1..sample.n).map(|_| (any(), any())));
            let mut dp =
                TopTree::<Affine, AnyRoot>::new(&sample.tree, values.clone(), edges.clone());
            for v in 0..sample.n {
                let fresh = TopTree::<Affine>::new(&sample.tree, values.clone(), edges.clone());
                let expected = solve(sample, &values, &edges, sample.root, sample.root);
                assert_eq!([dp.answer(), fresh.answer()], [expected; 2]);
                assert_eq!(dp.answer_from(v), solve(sample, &values, &edges, v, v));
                values[v] = any();
                dp.set_vertex(v, values[v]);
                if let Some(edge) = edges.get_mut(v) {
                    *edge = (any(), any());
                    dp.set_edge(v, *edge);
                }
            }
            assert_panics("is not in 0..", || dp.set_edge(sample.n - 1, (any(), any())));
        }
    }

    #[test]
    fn a_long_path() {
        let edges = vec![(Wrapping(1), Wrapping(0)); LONG - 1];
        let dp = TopTree::<Affine, AnyRoot>::new(long_tree(), vec![Wrapping(1); LONG], edges);
        assert_eq!(dp.answer_from(7).0, LONG as u64);
    }
}
