//! Shorthands for a list of edges that serves one question only.

use super::graph::{Edge, Graph};
use super::spanning::kruskal::SpanningTree;
use super::walks::walk::Walk;
use super::weight::Weight;

/// `edges` with each one's index as its weight, for a [`Graph`] whose lists must tell edges apart.
/// O(m).
///
/// ```
/// # use goishi::contest::*;
/// let graph = Graph::undirected(3, &numbered_edges(&[(0, 1), (2, 1)]));
/// assert_eq!(graph[1], [(0, 0), (2, 1)]);
/// ```
pub fn numbered_edges<E: Edge>(edges: &[E]) -> Vec<(usize, usize, usize)> {
    edges.iter().map(|edge| edge.parts()).enumerate().map(|(i, (u, v, _))| (u, v, i)).collect()
}

/// [`Graph::find_cycle`] along directed `edges`.
#[track_caller]
pub fn find_cycle_directed<E: Edge>(n: usize, edges: &[E]) -> Option<Walk> {
    Graph::directed(n, edges).find_cycle()
}

/// [`Graph::find_cycle`] along undirected `edges`.
#[track_caller]
pub fn find_cycle_undirected<E: Edge>(n: usize, edges: &[E]) -> Option<Walk> {
    Graph::undirected(n, edges).find_cycle()
}

/// [`Graph::euler_trail`] along directed `edges`.
#[track_caller]
pub fn euler_trail_directed<E: Edge>(n: usize, edges: &[E], start: Option<usize>) -> Option<Walk> {
    Graph::directed(n, edges).euler_trail(start)
}

/// [`Graph::euler_trail`] along undirected `edges`.
#[track_caller]
pub fn euler_trail_undirected<E: Edge>(
    n: usize,
    edges: &[E],
    start: Option<usize>,
) -> Option<Walk> {
    Graph::undirected(n, edges).euler_trail(start)
}

/// [`Graph::minimum_spanning_tree`] of undirected `edges`.
#[track_caller]
pub fn minimum_spanning_tree<W: Weight>(n: usize, edges: &[(usize, usize, W)]) -> SpanningTree<W> {
    Graph::undirected(n, edges).minimum_spanning_tree()
}
