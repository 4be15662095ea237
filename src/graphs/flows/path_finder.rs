use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::residual::{FlowEdge, Residual};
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
            finder.potentials = finder.bellman_ford(source);
        }
        finder
    }

    // The arcs out of `v` that have room, as (index, to, cost).
    fn open_arcs(&self, v: usize) -> impl Iterator<Item = (usize, usize, i64)> + '_ {
        let arcs = &self.residual.arcs;
        let open = self.residual.out_of(v).filter(move |&i| arcs[i].room > T::ZERO);
        open.map(move |i| (i, arcs[i].to as usize, self.costs[i]))
    }

    #[track_caller]
    fn bellman_ford(&self, source: usize) -> Vec<i64> {
        let n = self.potentials.len();
        let mut dists = vec![i64::MAX; n];
        let mut hops = vec![0; n];
        let mut queued = vec![false; n];
        let mut queue = VecDeque::from(vec![source]);
        dists[source] = 0;
        while let Some(v) = queue.pop_front() {
            assert!(hops[v] < n && dists[v] > -1 << 60, "the network has a cycle of negative cost");
            queued[v] = false;
            for (_, to, cost) in self.open_arcs(v) {
                if dists[v] + cost < dists[to] {
                    dists[to] = dists[v] + cost;
                    hops[to] = hops[v] + 1;
                    if !std::mem::replace(&mut queued[to], true) {
                        queue.push_back(to);
                    }
                }
            }
        }
        dists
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
