use std::ops::{Deref, DerefMut};

use super::adjacency::Adjacency;
use super::groups::Groups;

/// An entry of an edge list: `(from, to)` or `(from, to, weight)`.
pub trait Edge: Copy {
    /// The type of the weight; `()` if there is none.
    type Weight: Copy + Default;
    /// The edge as `(from, to, weight)`.
    fn parts(self) -> (usize, usize, Self::Weight);
}

impl Edge for (usize, usize) {
    type Weight = ();
    fn parts(self) -> (usize, usize, ()) {
        (self.0, self.1, ())
    }
}

impl<W: Copy + Default> Edge for (usize, usize, W) {
    type Weight = W;
    fn parts(self) -> Self {
        self
    }
}

/// A graph on the vertices `0..n`, built from a list of edges or one edge at a time. Loops and
/// parallel edges are allowed. A weight may be any label, such as the edge's number.
///
/// `graph[v]` is the slice of the neighbours of `v`, or of `(to, weight)` if the edges have a
/// [`Weight`](super::Weight). [`Adjacency`] has `len`, `add_edge` and more methods.
///
/// Building costs O(n + m), and panics unless `n` and `m` are below 2^31. Whatever takes a vertex
/// panics unless it is below `n`. No algorithm on a graph recurses.
///
/// ```
/// # use goishi::contest::*;
/// let mut path = Graph::new_undirected(3);
/// path.add_edge(0, 1);
/// path.add_edge(1, 2);
/// assert_eq!((path.len(), &path[1]), (3, &[0, 2][..]));
/// let roads = Graph::directed(2, &[(0, 1, 7)]);
/// for &(to, length) in &roads[0] {
///     assert_eq!((to, length), (1, 7));
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Graph<W = ()>(Adjacency<W>);

impl<W: Copy + Default> Graph<W> {
    /// The graph whose edges lead from their first vertex to their second.
    #[track_caller]
    pub fn directed<E: Edge<Weight = W>>(n: usize, edges: &[E]) -> Self {
        check_edges(n, edges);
        let one_way = |(u, v, weight)| (u, (v, weight));
        let flat = Groups::new(n, edges.iter().map(|edge| edge.parts()).map(one_way));
        Graph(Adjacency { is_directed: true, flat, growing: Vec::new() })
    }

    /// The graph whose edges lead both ways.
    #[track_caller]
    pub fn undirected<E: Edge<Weight = W>>(n: usize, edges: &[E]) -> Self {
        check_edges(n, edges);
        let both_ways = |(u, v, weight)| [(u, (v, weight)), (v, (u, weight))];
        let flat = Groups::new(n, edges.iter().map(|edge| edge.parts()).flat_map(both_ways));
        Graph(Adjacency { is_directed: false, flat, growing: Vec::new() })
    }

    /// A [`directed`](Self::directed) graph with no edge yet.
    #[track_caller]
    pub fn new_directed(n: usize) -> Self {
        Self::directed::<(usize, usize, W)>(n, &[])
    }

    /// An [`undirected`](Self::undirected) graph with no edge yet.
    #[track_caller]
    pub fn new_undirected(n: usize) -> Self {
        Self::undirected::<(usize, usize, W)>(n, &[])
    }
}

impl<W: Copy> Graph<W> {
    /// The number of vertices.
    pub fn vertex_count(&self) -> usize {
        self.0.len()
    }

    /// The edges out of `v` as `(to, weight)`, in the order given.
    #[inline]
    #[track_caller]
    pub fn edges(&self, v: usize) -> impl ExactSizeIterator<Item = (usize, W)> + '_ {
        self.arcs(v).iter().copied()
    }

    /// Where the edges out of `v` lead, in the order given. Its `len()` is the degree.
    #[track_caller]
    pub fn neighbours(&self, v: usize) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.edges(v).map(|(to, _)| to)
    }
}

impl<W> Deref for Graph<W> {
    type Target = Adjacency<W>;
    fn deref(&self) -> &Adjacency<W> {
        &self.0
    }
}

impl<W> DerefMut for Graph<W> {
    fn deref_mut(&mut self) -> &mut Adjacency<W> {
        &mut self.0
    }
}

#[track_caller]
pub(crate) fn check_size(count: usize) {
    assert!(count >> 31 == 0, "a graph cannot hold {} vertices or edges", count);
}

#[inline]
#[track_caller]
pub(crate) fn check_vertex(v: usize, n: usize) {
    assert!(v < n, "vertex {} is not in 0..{}", v, n);
}

#[track_caller]
pub(crate) fn check_edges<E: Edge>(n: usize, edges: &[E]) {
    check_size(n.max(edges.len()));
    for (i, edge) in edges.iter().enumerate() {
        let (u, v, _) = edge.parts();
        assert!(u < n && v < n, "edge {} joins {} and {}, but the vertices are 0..{}", i, u, v, n);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::small_graphs;
    use crate::numbers::testing::assert_panics;

    #[test]
    fn edges_keep_their_order() {
        for (n, edges) in small_graphs(12) {
            let (one_way, two_way) = (Graph::directed(n, &edges), Graph::undirected(n, &edges));
            let doubled =
                Vec::from_iter(edges.iter().flat_map(|&(u, v, w)| [(u, v, w), (v, u, w)]));
            for (graph, list) in [(one_way, edges), (two_way, doubled)] {
                assert_eq!(graph.vertex_count(), n);
                for v in 0..n {
                    assert!(
                        graph.edges(v).eq(list.iter().filter(|e| e.0 == v).map(|e| (e.1, e.2)))
                    );
                }
            }
        }
    }

    #[test]
    fn misuse_is_named() {
        assert_panics("edge 1 joins 1 and 2, but", || Graph::directed(2, &[(0, 1), (1, 2)]));
        assert_panics("edge 0 joins 2 and 0, but", || Graph::undirected(2, &[(2, 0, 1.5)]));
        assert_panics("cannot hold", || Graph::directed(usize::MAX, &[(0, 0)]));
        assert_panics("vertex 1 is not in 0..1", || {
            Graph::directed(1, &[(0, 0)]).neighbours(1).len()
        });
    }
}
