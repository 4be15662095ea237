use std::fmt;
use std::mem::size_of;
use std::ops::Index;

use super::graph::check_vertex;
use super::groups::Groups;
use super::weight::Weight;

/// The lists of edges that a [`Graph`](super::Graph) dereferences to: call these methods on the
/// graph. Being here, they hide no method of a solution's own trait for `Graph`.
#[derive(Clone)]
pub struct Adjacency<W = ()> {
    pub(crate) is_directed: bool,
    // The arcs out of each vertex, as (to, weight). They stay in `flat`, which is faster to build
    // and to search, until an edge is added and moves them all to `growing`.
    pub(super) flat: Groups<(usize, W)>,
    pub(super) growing: Vec<Vec<(usize, W)>>,
}

impl<W> Adjacency<W> {
    /// The number of vertices.
    pub fn len(&self) -> usize {
        self.flat.len()
    }

    /// Whether there is no vertex.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    #[inline]
    #[track_caller]
    pub(crate) fn arcs(&self, v: usize) -> &[(usize, W)] {
        check_vertex(v, self.len());
        if self.growing.is_empty() { &self.flat[v] } else { &self.growing[v] }
    }
}

impl<W: Copy> Adjacency<W> {
    /// Adds an edge, which leads both ways if the graph is undirected. Amortised O(1), after
    /// O(n + m) for the first.
    #[track_caller]
    pub fn add_weighted_edge(&mut self, from: usize, to: usize, weight: W) {
        check_vertex(from.max(to), self.len());
        if self.growing.is_empty() {
            self.growing = self.flat.iter().map(<[_]>::to_vec).collect();
            self.flat.items = Vec::new();
        }
        self.growing[from].push((to, weight));
        if !self.is_directed {
            self.growing[to].push((from, weight));
        }
    }
}

impl Adjacency {
    /// [`add_weighted_edge`](Self::add_weighted_edge) for a graph without weights.
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize) {
        self.add_weighted_edge(from, to, ());
    }
}

impl Index<usize> for Adjacency {
    type Output = [usize];
    fn index(&self, v: usize) -> &[usize] {
        let arcs = self.arcs(v);
        assert!(size_of::<(usize, ())>() == size_of::<usize>());
        // SAFETY: a tuple that holds a usize and is no larger has that usize's layout. The cast
        // saves a second copy of every list.
        unsafe { std::slice::from_raw_parts(arcs.as_ptr().cast(), arcs.len()) }
    }
}

impl<W: Weight> Index<usize> for Adjacency<W> {
    type Output = [(usize, W)];
    fn index(&self, v: usize) -> &[(usize, W)] {
        self.arcs(v)
    }
}

impl<W: fmt::Debug> fmt::Debug for Adjacency<W> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lists = (0..self.len()).map(|v| self.arcs(v));
        if size_of::<W>() > 0 {
            return f.debug_map().entries(lists.enumerate()).finish();
        }
        let targets = lists.map(|arcs| arcs.iter().map(|arc| arc.0).collect::<Vec<_>>());
        f.debug_map().entries(targets.enumerate()).finish()
    }
}

#[cfg(test)]
mod tests {
    use crate::graphs::Graph;
    use crate::graphs::testing::small_graphs;
    use crate::numbers::testing::assert_panics;

    #[test]
    fn adding_edges_matches_listing_them() {
        for (n, edges) in small_graphs(12) {
            let (early, late) = edges.split_at(edges.len() / 3);
            for build in [Graph::directed, Graph::undirected] {
                let whole = build(n, &edges);
                let mut grown = build(n, early);
                late.iter().for_each(|&(u, v, weight)| grown.add_weighted_edge(u, v, weight));
                assert_eq!(grown.len(), n);
                assert!((0..n).all(|v| whole.edges(v).eq(grown[v].iter().copied())));
                assert_eq!(grown.scc(), whole.scc());
                assert_eq!(grown.topological_order(), whole.topological_order());
            }
        }
    }

    #[test]
    fn debug_shows_the_lists() {
        let mut graph = Graph::new_undirected(3);
        graph.add_edge(2, 0);
        assert_eq!(format!("{graph:?}"), "Graph({0: [2], 1: [], 2: [0]})");
        let roads = Graph::directed(2, &[(0, 1, 7)]);
        assert_eq!(format!("{roads:?}"), "Graph({0: [(1, 7)], 1: []})");
    }

    #[test]
    fn a_solutions_own_method_comes_first() {
        trait EdgeCount {
            fn len(&self) -> usize;
        }
        impl EdgeCount for Graph {
            fn len(&self) -> usize {
                (0..self.vertex_count()).map(|v| self.neighbours(v).len()).sum()
            }
        }
        assert_eq!(Graph::directed(5, &[(0, 1)]).len(), 1);
    }

    #[test]
    fn misuse_is_named() {
        let mut graph = Graph::new_directed(2);
        assert_panics("vertex 2 is not in 0..2", || graph.add_edge(0, 2));
        assert_panics("vertex 2 is not in 0..2", || graph[2].len());
    }
}
