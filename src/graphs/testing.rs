//! Random graphs, and slow answers to compare with.

use std::sync::OnceLock;

use super::{Edge, Walk};
use crate::random::Rng;

pub(super) type Edges = Vec<(usize, usize, i64)>;

/// The length of a path on which recursion would overflow the stack.
pub(crate) const LONG: usize = 100_000;

/// The edges `(v, v + 1)` of a path of [`LONG`] vertices.
pub(crate) fn long_path() -> &'static [(usize, usize)] {
    static EDGES: OnceLock<Vec<(usize, usize)>> = OnceLock::new();
    EDGES.get_or_init(|| (1..LONG).map(|v| (v - 1, v)).collect())
}

/// Seeded graphs with loops, parallel edges and weights in `0..5`.
pub(super) fn random_graphs(
    count: usize,
    most_vertices: usize,
    most_edges: usize,
) -> impl Iterator<Item = (usize, Edges)> {
    let mut rng = Rng::new(1);
    (0..count).map(move |_| {
        let (n, m) = (1 + rng.below(most_vertices), rng.below(most_edges + 1));
        (n, (0..m).map(|_| (rng.below(n), rng.below(n), rng.below(5) as i64)).collect())
    })
}

/// [`random_graphs`] of 1 to 7 vertices.
pub(super) fn small_graphs(most_edges: usize) -> impl Iterator<Item = (usize, Edges)> {
    random_graphs(500, 7, most_edges)
}

/// [`small_graphs`] with weights in `-1..4`.
pub(super) fn signed_graphs() -> impl Iterator<Item = (usize, Edges)> {
    small_graphs(12).map(|(n, edges)| (n, edges.iter().map(|&(u, v, w)| (u, v, w - 1)).collect()))
}

/// The number of connected components, whichever way the edges lead.
pub(super) fn pieces(n: usize, edges: &[impl Edge]) -> usize {
    let mut labels = Vec::from_iter(0..n);
    for (u, v, _) in edges.iter().map(|edge| edge.parts()) {
        let (old, new) = (labels[u], labels[v]);
        labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
    }
    (0..n).filter(|&v| labels[v] == v).count()
}

/// Asserts that `walk` follows `edges` and takes none twice.
pub(super) fn check_walk(walk: &Walk, edges: &Edges, is_directed: bool) {
    assert_eq!(walk.vertices.len(), walk.edges.len() + 1);
    for (i, ends) in walk.vertices.windows(2).enumerate() {
        let (u, v, _) = edges[walk.edges[i]];
        assert!(ends == [u, v] || !is_directed && ends == [v, u]);
        assert!(!walk.edges[..i].contains(&walk.edges[i]));
    }
}

/// All distances, by Floyd and Warshall.
pub(super) fn distances(n: usize, edges: &[(usize, usize, i64)]) -> Vec<Vec<Option<i64>>> {
    let mut table = vec![vec![None; n]; n];
    let offer = |best: &mut Option<i64>, length| *best = Some(best.unwrap_or(length).min(length));
    (0..n).for_each(|v| table[v][v] = Some(0));
    edges.iter().for_each(|&(u, v, weight)| offer(&mut table[u][v], weight));
    for (via, u, v) in (0..n * n * n).map(|i| (i / n / n, i / n % n, i % n)) {
        if let (Some(first), Some(second)) = (table[u][via], table[via][v]) {
            offer(&mut table[u][v], first + second);
        }
    }
    table
}

/// What enters each vertex less what leaves it, given `(from, to, flow)`.
pub(super) fn surplus(n: usize, flows: impl Iterator<Item = (usize, usize, i64)>) -> Vec<i64> {
    let mut surplus = vec![0; n];
    for (from, to, flow) in flows {
        surplus[from] -= flow;
        surplus[to] += flow;
    }
    surplus
}

/// Different vertices as the bits of a number.
pub(super) fn as_set(vertices: &[usize]) -> usize {
    vertices.iter().map(|v| 1 << v).sum()
}

/// The sets in which every two vertices are `joined`, or every two are not, in increasing order.
pub(super) fn all_cliques(n: usize, edges: &Edges, joined: bool) -> Vec<usize> {
    let is_edge = |u, v| edges.iter().any(|e| (e.0, e.1) == (u, v) || (e.1, e.0) == (u, v));
    let mut sets = vec![0];
    for v in 0..n {
        let fitting = as_set(&Vec::from_iter((0..v).filter(|&u| is_edge(u, v) == joined)));
        let grown = sets.iter().filter(|&set| set & !fitting == 0).map(|set| set | 1 << v);
        sets.extend(Vec::from_iter(grown));
    }
    sets
}
