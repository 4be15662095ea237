use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::residual::{FlowEdge, Residual};
use crate::graphs::graph::Graph;
use crate::numbers::Integer;

// Finds cheapest paths in a residual network. Its potentials make the cost of every arc that has
// room and is within reach of the source non-negative, so that Dijkstra's method applies.
pub(super) struct PathFinder<T> {
    pub(super) residual: Residual<T>,
    costs: Vec<i64>,
    potentials: Vec<i64>,
}

impl<T: Integer> PathFinder<T> {
    #[track_caller]
    pub(super) fn new(n: usize, edges: &[FlowEdge<T>], source: usize) -> Self {
        // Every sum below stays within eight times the cost of the dearest path.
        let sizes = edges.iter().map(|edge| edge.cost.magnitude().min(1 << 60));
        let dearest = sizes.clone().sum::<u128>().min(n as u128 * sizes.max().unwrap_or(0));
        assert!(dearest < 1 << 60, "the costs are too large: a path might cost 2^60");
        let residual = Residual::new(n, edges);
        let mut costs = vec![0; residual.arcs.len()];
        for (edge, &back) in edges.iter().zip(&residual.backward) {
            let cost = edge.cost.magnitude() as i64 * if edge.cost < T::ZERO { -1 } else { 1 };
            costs[residual.arcs[back as usize].twin as usize] = cost;
            costs[back as usize] = -cost;
        }
        let mut finder = PathFinder { residual, costs, potentials: vec![0; n] };
        if (0..n).any(|v| finder.open_arcs(v).any(|(_, _, cost)| cost < 0)) {
            // Walks around a negative cycle could overflow an i64.
            let widen = |v| finder.open_arcs(v).map(move |(_, to, cost)| (v, to, i128::from(cost)));
            let wide: Vec<_> = (0..n).flat_map(widen).collect();
            let paths = Graph::directed(n, &wide).bellman_ford(source);
            assert!(paths.negative_cycle().is_none(), "the network has a cycle of negative cost");
            finder.potentials = (0..n).map(|v| paths.dist(v).unwrap_or(0) as i64).collect();
        }
        finder
    }

    // The arcs out of `v` that have room, as (index, to, cost).
    fn open_arcs(&self, v: usize) -> impl Iterator<Item = (usize, usize, i64)> + '_ {
        let arcs = &self.residual.arcs;
        let open = self.residual.out_of(v).filter(move |&i| arcs[i].room > T::ZERO);
        open.map(move |i| (i, arcs[i].to as usize, self.costs[i]))
    }

    // The arcs of a cheapest path with room, last first, and the cost of a unit along it.
    pub(super) fn path(&mut self, source: usize, sink: usize) -> Option<(Vec<u32>, i64)> {
        let n = self.potentials.len();
        let mut dists = vec![i64::MAX; n];
        let mut via = vec![0; n];
        let mut heap = BinaryHeap::from(vec![(Reverse(0), source)]);
        dists[source] = 0;
        loop {
            let (Reverse(dist), v) = heap.pop()?;
            if dist >= dists[sink] {
                break;
            } else if dist > dists[v] {
                continue;
            }
            for (i, to, cost) in self.open_arcs(v) {
                let next = dist + self.potentials[v] + cost - self.potentials[to];
                if next < dists[to] && next < dists[sink] {
                    dists[to] = next;
                    via[to] = i as u32;
                    heap.push((Reverse(next), to));
                }
            }
        }
        for (potential, &dist) in self.potentials.iter_mut().zip(&dists) {
            *potential -= dists[sink] - dist.min(dists[sink]);
        }
        let arcs = &self.residual.arcs;
        let mut path = Vec::new();
        let mut v = sink;
        while v != source {
            path.push(via[v]);
            v = arcs[arcs[via[v] as usize].twin as usize].to as usize;
        }
        Some((path, self.potentials[sink] - self.potentials[source]))
    }
}
