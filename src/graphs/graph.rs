use std::fmt;
use std::mem::size_of;
use std::ops::Index;

use super::groups::Groups;
use super::hops::{Hops, Stop};
use super::lazy::Lazy;
use super::weight::Weight;
use crate::numbers::Integer;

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
/// [`Weight`].
///
/// Building costs O(n + m), and panics unless `n` and `m` are below 2^31. Whatever takes a vertex
/// panics unless it is below `n`. No algorithm on a graph recurses deeply.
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
#[derive(Clone)]
pub struct Graph<W = ()> {
    len: usize,
    is_directed: bool,
    edges: Vec<(u32, u32, W)>,
    // The arcs out of each vertex, as (to, weight). Many algorithms need none, so they are laid out
    // in `flat` when first read. An edge that is added after that moves them all to `growing`.
    flat: Lazy<Groups<(usize, W)>>,
    growing: Vec<Vec<(usize, W)>>,
    hops: Lazy<Hops<W>>,
}

impl<W: Copy + Default> Graph<W> {
    /// The graph whose edges lead from their first vertex to their second.
    #[track_caller]
    pub fn directed<E: Edge<Weight = W>>(n: usize, edges: &[E]) -> Self {
        check_edges(n, edges);
        let narrow = |(u, v, weight)| (u as u32, v as u32, weight);
        let edges = edges.iter().map(|edge| edge.parts()).map(narrow).collect();
        Graph {
            len: n,
            is_directed: true,
            edges,
            flat: Lazy::new(),
            growing: Vec::new(),
            hops: Lazy::new(),
        }
    }

    /// The graph whose edges lead both ways.
    #[track_caller]
    pub fn undirected<E: Edge<Weight = W>>(n: usize, edges: &[E]) -> Self {
        Graph { is_directed: false, ..Self::directed(n, edges) }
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
    #[doc(alias = "vertex_count")]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no vertex.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether the edges lead one way only.
    pub fn is_directed(&self) -> bool {
        self.is_directed
    }

    /// Every edge once, as `(from, to, weight)`, in the order given. Its `len()` is their number.
    #[doc(alias("edge_list", "edge_count"))]
    pub fn all_edges(&self) -> impl ExactSizeIterator<Item = (usize, usize, W)> + Clone + '_ {
        self.edges.iter().map(|&(u, v, weight)| (u as usize, v as usize, weight))
    }

    /// The edge of index `i`, as `(from, to, weight)`. Panics unless there is one.
    #[track_caller]
    pub fn get_edge(&self, i: usize) -> (usize, usize, W) {
        let (u, v, weight) = edge_at(&self.edges, i);
        (u as usize, v as usize, weight)
    }

    /// The edges out of `v` as `(to, weight)`, in the order given.
    #[inline]
    #[track_caller]
    pub fn edges(&self, v: usize) -> impl ExactSizeIterator<Item = (usize, W)> + '_ {
        self.arcs(v).iter().copied()
    }

    /// Where the edges out of `v` lead, in the order given. Its `len()` is the degree.
    #[track_caller]
    #[doc(alias("neighbors", "degree"))]
    pub fn neighbours(&self, v: usize) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.edges(v).map(|(to, _)| to)
    }

    /// Adds an edge, which leads both ways if the graph is undirected. Amortised O(1).
    #[track_caller]
    #[doc(alias = "add_edge")]
    pub fn add_weighted_edge(&mut self, from: usize, to: usize, weight: W) {
        check_vertex(from.max(to), self.len);
        self.edges.push((from as u32, to as u32, weight));
        self.hops.take();
        if let Some(flat) = self.flat.take() {
            self.growing = flat.iter().map(<[_]>::to_vec).collect();
        }
        if !self.growing.is_empty() {
            self.growing[from].push((to, weight));
            if !self.is_directed {
                self.growing[to].push((from, weight));
            }
        }
    }

    #[inline]
    #[track_caller]
    pub(super) fn arcs(&self, v: usize) -> &[(usize, W)] {
        check_vertex(v, self.len);
        match self.growing.get(v) {
            Some(arcs) => arcs,
            None => &self.flat.get_or_make(|| self.lists(|to, weight, _| (to as usize, weight)))[v],
        }
    }

    pub(super) fn hops(&self) -> &Hops<W> {
        self.hops.get_or_make(|| Hops::new(self.lists(|to, weight, _| (Stop::new(to), weight))))
    }

    // For each vertex, `entry(to, weight, index)` of the edges out of it.
    pub(super) fn lists<T: Copy>(&self, entry: impl Fn(u32, W, u32) -> T) -> Groups<T> {
        let edges = self.edges.iter().zip(0..);
        let arc = |from: u32, to, weight, i| (from as usize, entry(to, weight, i));
        if self.is_directed {
            return Groups::new(self.len, edges.map(|(&(u, v, weight), i)| arc(u, v, weight, i)));
        }
        let both_ways = |(&(u, v, weight), i)| [arc(u, v, weight, i), arc(v, u, weight, i)];
        Groups::new(self.len, edges.flat_map(both_ways))
    }

    // Taking a directed graph as undirected would double the edges that were given both ways.
    #[track_caller]
    pub(super) fn check_undirected(&self) {
        assert!(!self.is_directed, "the graph is directed: build it with `Graph::undirected`");
    }
}

impl<W: Integer> Graph<W> {
    // The sum of the weights, none of which may be negative.
    #[track_caller]
    pub(super) fn total_weight(&self) -> u128 {
        let mut total = 0u128;
        for (i, (_, _, weight)) in self.all_edges().enumerate() {
            assert!(weight >= W::ZERO, "edge {} weighs {}, not 0 or more", i, weight);
            total = total.saturating_add(weight.magnitude());
        }
        total
    }
}

impl Graph {
    /// [`add_weighted_edge`](Self::add_weighted_edge) for a graph without weights.
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize) {
        self.add_weighted_edge(from, to, ());
    }
}

impl Index<usize> for Graph {
    type Output = [usize];
    #[inline]
    fn index(&self, v: usize) -> &[usize] {
        let arcs = self.arcs(v);
        assert!(size_of::<(usize, ())>() == size_of::<usize>());
        // SAFETY: a tuple that holds a usize and is no larger has that usize's layout. The cast
        // saves a second copy of every list.
        unsafe { std::slice::from_raw_parts(arcs.as_ptr().cast(), arcs.len()) }
    }
}

impl<W: Weight> Index<usize> for Graph<W> {
    type Output = [(usize, W)];
    #[inline]
    fn index(&self, v: usize) -> &[(usize, W)] {
        self.arcs(v)
    }
}

impl<W: Copy + fmt::Debug> fmt::Debug for Graph<W> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lists = (0..self.len).map(|v| self.arcs(v));
        if size_of::<W>() > 0 {
            return f.debug_map().entries(lists.enumerate()).finish();
        }
        let targets = lists.map(|arcs| arcs.iter().map(|arc| arc.0).collect::<Vec<_>>());
        f.debug_map().entries(targets.enumerate()).finish()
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
pub(crate) fn edge_at<T: Copy>(edges: &[T], i: usize) -> T {
    assert!(i < edges.len(), "edge {} is not in 0..{}", i, edges.len());
    edges[i]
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
    fn edges_keep_their_order_however_they_come() {
        for (n, edges) in small_graphs(12) {
            let doubled = edges.iter().flat_map(|&(u, v, w)| [(u, v, w), (v, u, w)]).collect();
            let (early, late) = edges.split_at(edges.len() / 3);
            let graphs = [Graph::directed(n, early), Graph::undirected(n, early)];
            for (mut graph, arcs) in graphs.into_iter().zip([&edges, &doubled]) {
                for &(u, v, weight) in late {
                    let degree = (weight == 0).then(|| graph[u].len());
                    graph.add_weighted_edge(u, v, weight);
                    assert!(degree.is_none() || degree < Some(graph[u].len()));
                }
                assert!(graph.len() == n && graph.all_edges().eq(edges.iter().copied()));
                for v in 0..n {
                    let list = Vec::from_iter(arcs.iter().filter(|e| e.0 == v).map(|e| (e.1, e.2)));
                    assert_eq!([&graph[v], &graph.clone()[v]], [&list; 2]);
                }
            }
        }
    }

    #[test]
    fn debug_shows_the_lists_on_any_thread() {
        let path = Graph::undirected(3, &[(2, 0)]);
        let shown = std::thread::scope(|scope| scope.spawn(|| format!("{path:?}")).join());
        assert_eq!(shown.unwrap(), "{0: [2], 1: [], 2: [0]}");
        assert_eq!(format!("{:?}", Graph::directed(2, &[(0, 1, 7)])), "{0: [(1, 7)], 1: []}");
    }

    #[test]
    fn misuse_is_named() {
        assert_panics("edge 1 joins 1 and 2, but", || Graph::directed(2, &[(0, 1), (1, 2)]));
        assert_panics("edge 0 joins 2 and 0, but", || Graph::undirected(2, &[(2, 0, 1.5)]));
        assert_panics("cannot hold", || Graph::directed(usize::MAX, &[(0, 0)]));
        let mut graph = Graph::new_directed(2);
        assert_panics("vertex 2 is not in 0..2", || graph.add_edge(0, 2));
        assert_panics("vertex 2 is not in 0..2", || graph[2].len());
        assert_panics("edge 0 is not in 0..0", || graph.get_edge(0));
    }
}
