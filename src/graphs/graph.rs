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

/// A graph on the vertices `0..n`, built once from a list of edges and kept in flat arrays.
/// Loops and parallel edges are allowed. A weight may be any label, such as the edge's number.
///
/// Building costs O(n + m), and panics unless `n` and `m` are below 2^31. Whatever takes a vertex
/// panics unless it is below `n`. No algorithm on a graph recurses.
///
/// ```
/// # use goishi::prelude::*;
/// let path = Graph::undirected(3, &[(0, 1), (1, 2)]);
/// assert!(path.neighbours(1).eq([0, 2]));
/// let roads = Graph::directed(2, &[(0, 1, 7)]);
/// assert!(roads.edges(0).eq([(1, 7)]));
/// ```
#[derive(Clone, Debug)]
pub struct Graph<W = ()> {
    // The arcs out of v are at starts[v]..starts[v + 1].
    pub(super) starts: Vec<u32>,
    pub(super) targets: Vec<u32>,
    weights: Vec<W>,
}

impl<W: Copy + Default> Graph<W> {
    /// The graph whose edges lead from their first vertex to their second.
    #[track_caller]
    pub fn directed<E: Edge<Weight = W>>(n: usize, edges: &[E]) -> Self {
        check_edges(n, edges);
        Self::from_arcs(n, edges.iter().map(|edge| edge.parts()))
    }

    /// The graph whose edges lead both ways.
    #[track_caller]
    pub fn undirected<E: Edge<Weight = W>>(n: usize, edges: &[E]) -> Self {
        check_edges(n, edges);
        let both_ways = |(u, v, weight)| [(u, v, weight), (v, u, weight)];
        Self::from_arcs(n, edges.iter().map(|edge| edge.parts()).flat_map(both_ways))
    }

    // A stable counting sort by the first vertex.
    pub(super) fn from_arcs(
        n: usize,
        list: impl Iterator<Item = (usize, usize, W)> + Clone,
    ) -> Self {
        let mut starts = vec![0; n + 2];
        list.clone().for_each(|(from, _, _)| starts[from + 2] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut targets = vec![0; total as usize];
        let mut weights = vec![W::default(); total as usize];
        list.for_each(|(from, to, weight)| {
            let place = starts[from + 1] as usize;
            targets[place] = to as u32;
            weights[place] = weight;
            starts[from + 1] += 1;
        });
        starts.pop();
        Graph { starts, targets, weights }
    }
}

impl<W: Copy> Graph<W> {
    /// The number of vertices.
    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The edges out of `v` as `(to, weight)`, in the order given.
    #[inline]
    #[track_caller]
    pub fn edges(&self, v: usize) -> impl ExactSizeIterator<Item = (usize, W)> + '_ {
        check_vertex(v, self.vertex_count());
        let arcs = self.starts[v] as usize..self.starts[v + 1] as usize;
        let targets = self.targets[arcs.clone()].iter().map(|&to| to as usize);
        targets.zip(self.weights[arcs].iter().copied())
    }

    /// Where the edges out of `v` lead, in the order given. Its `len()` is the degree.
    #[track_caller]
    pub fn neighbours(&self, v: usize) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.edges(v).map(|(to, _)| to)
    }
}

#[track_caller]
pub(super) fn check_size(count: usize) {
    assert!(count >> 31 == 0, "a graph cannot hold {} vertices or edges", count);
}

#[inline]
#[track_caller]
pub(super) fn check_vertex(v: usize, n: usize) {
    assert!(v < n, "vertex {} is not in 0..{}", v, n);
}

#[track_caller]
pub(super) fn check_edges<E: Edge>(n: usize, edges: &[E]) {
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
