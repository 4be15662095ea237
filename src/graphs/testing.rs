//! Random graphs, and slow answers to compare with.

use crate::random::Rng;

pub(super) type Edges = Vec<(usize, usize, i64)>;

/// The length of a path on which recursion would overflow the stack.
pub(super) const LONG: usize = 1_000_000;

/// Seeded graphs of 1 to 7 vertices, with loops, parallel edges and weights in `0..5`.
pub(super) fn small_graphs(most_edges: usize) -> impl Iterator<Item = (usize, Edges)> {
    let mut rng = Rng::new(1);
    (0..500).map(move |_| {
        let (n, m) = (1 + rng.below(7), rng.below(most_edges + 1));
        (n, (0..m).map(|_| (rng.below(n), rng.below(n), rng.below(5) as i64)).collect())
    })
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
