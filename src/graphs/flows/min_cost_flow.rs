use super::path_finder::PathFinder;
use super::residual::{FlowEdge, check_request, new_edge};
use crate::graphs::graph::{check_size, edge_at};
use crate::numbers::Integer;

/// Minimum-cost flow with integer capacities and costs. A cost may be negative, but no cycle of
/// edges may cost less than nothing. Whatever takes a vertex or an edge panics unless the network
/// has it.
///
/// ```
/// # use goishi::contest::*;
/// let mut network = MinCostFlowGraph::<i64>::new(2);
/// network.add_edge(0, 1, 2, 10);
/// network.add_edge(0, 1, 1, -3);
/// assert_eq!(network.clone().slope(0, 1, 9), [(0, 0), (1, -3), (3, 17)]);
/// assert_eq!(network.flow(0, 1, 2), (2, 7));
/// ```
#[derive(Clone, Debug)]
pub struct MinCostFlowGraph<T> {
    n: usize,
    edges: Vec<FlowEdge<T>>,
}

impl<T: Integer> MinCostFlowGraph<T> {
    /// `n` vertices and no edge. Panics unless `n` is below 2^31.
    #[track_caller]
    pub fn new(n: usize) -> Self {
        check_size(n);
        MinCostFlowGraph { n, edges: Vec::new() }
    }

    /// Adds a directed edge and returns its index, in O(1). Panics if `cap` is negative.
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, cap: T, cost: T) -> usize {
        self.edges.push(new_edge(self.n, from, to, cap, cost));
        self.edges.len() - 1
    }

    /// The edge of index `i`, with its flow.
    #[track_caller]
    pub fn get_edge(&self, i: usize) -> FlowEdge<T> {
        edge_at(&self.edges, i)
    }

    /// All edges, in the order added.
    pub fn edges(&self) -> &[FlowEdge<T>] {
        &self.edges
    }

    /// Sends as much more as it can from `source` to `sink`, up to `limit`, as cheaply as it can;
    /// returns the amount and its cost. O(amount (n + m) log m), plus at worst O(nm) if a cost is
    /// negative or something flows already.
    ///
    /// Panics if `source` is `sink`, `limit` is negative, `source` reaches a cycle of negative
    /// cost, a path might cost 2^60, or the cost overflows `T`.
    #[track_caller]
    #[doc(alias = "min_cost_flow")]
    pub fn flow(&mut self, source: usize, sink: usize, limit: T) -> (T, T) {
        let corners = self.slope(source, sink, limit);
        corners[corners.len() - 1]
    }

    /// [`flow`](Self::flow) that returns the least cost of every amount on the way, as the corners
    /// `(amount, cost)` of a convex line from `(0, 0)`.
    #[track_caller]
    pub fn slope(&mut self, source: usize, sink: usize, limit: T) -> Vec<(T, T)> {
        check_request(self.n, source, sink, limit);
        let mut finder = PathFinder::new(self.n, &self.edges, source);
        let mut total = T::ZERO;
        let mut cost = T::ZERO;
        let mut last_price = None;
        let mut corners = vec![(total, cost)];
        while total < limit {
            let (path, price) = match finder.path(source, sink) {
                Some(found) => found,
                None => break,
            };
            let amount = finder.residual.augment(&path, limit - total);
            total += amount;
            cost = charge(cost, amount, price).expect("the cost of the flow overflows");
            if last_price.replace(price) == Some(price) {
                corners.pop();
            }
            corners.push((total, cost));
        }
        finder.residual.save_flows(&mut self.edges);
        corners
    }
}

// cost + amount * price, if it fits.
fn charge<T: Integer>(cost: T, amount: T, price: i64) -> Option<T> {
    let change = T::from_magnitude(amount.magnitude().checked_mul(price.magnitude())?)?;
    if price < 0 { cost.try_sub(change) } else { cost.try_add(change) }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::graphs::testing::{LONG, surplus};
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    // The amount that these edges carry from 0 to n - 1 and its cost, if nothing is left between.
    fn value(n: usize, edges: &[FlowEdge<i64>]) -> Option<(i64, i64)> {
        let left = surplus(n, edges.iter().map(|e| (e.from, e.to, e.flow)));
        let conserved = left[1..n - 1].iter().all(|&x| x == 0) && left[n - 1] >= 0;
        conserved.then(|| (left[n - 1], edges.iter().map(|e| e.flow * e.cost).sum()))
    }

    // The least cost of each amount, over every way to fill the edges.
    fn least_costs(n: usize, mut edges: Vec<FlowEdge<i64>>) -> Vec<i64> {
        let mut least = BTreeMap::new();
        loop {
            if let Some((amount, cost)) = value(n, &edges) {
                least.entry(amount).and_modify(|best| *best = cost.min(*best)).or_insert(cost);
            }
            let Some(i) = edges.iter().position(|e| e.flow < e.cap) else {
                return least.into_values().collect();
            };
            edges[i].flow += 1;
            edges[..i].iter_mut().for_each(|e| e.flow = 0);
        }
    }

    #[test]
    fn matches_trying_every_flow() {
        let mut rng = Rng::new(1);
        for round in 0..400 {
            let n = 2 + rng.below(4);
            // Differences of heights make costs negative, but no cycle.
            let heights = Vec::from_iter((0..n).map(|_| rng.below(1 + round % 2 * 9) as i64));
            let mut network = MinCostFlowGraph::new(n);
            for _ in 0..8 {
                let (u, v) = (rng.below(n), rng.below(n));
                let cost = rng.below(6) as i64 + heights[u] - heights[v];
                network.add_edge(u, v, [0, 1, 1, 1, 2][rng.below(5)], cost);
            }
            let least = least_costs(n, network.edges().to_vec());
            let most = least.len() - 1;
            let bends =
                |&k: &usize| k == 0 || k == most || least[k - 1] + least[k + 1] != 2 * least[k];
            let corners = Vec::from_iter((0..=most).filter(bends).map(|k| (k as i64, least[k])));
            assert_eq!(network.clone().slope(0, n - 1, 99), corners);
            let half = most / 2;
            assert_eq!(network.flow(0, n - 1, half as i64), (half as i64, least[half]));
            assert_eq!(network.flow(0, n - 1, i64::MAX).1, least[most] - least[half]);
            assert_eq!(value(n, network.edges()), corners.last().copied());
        }
    }

    #[test]
    fn the_largest_numbers_and_unsigned_types() {
        let mut network = MinCostFlowGraph::new(4);
        for (u, v, cost) in [(0, 1, 0), (1, 2, 0), (2, 3, 0), (0, 2, 1 << 58), (1, 3, 1 << 59)] {
            network.add_edge(u, v, 21, cost);
        }
        assert_eq!(network.flow(0, 3, u64::MAX), (42, 63u64 << 58));
    }

    #[test]
    fn a_long_path() {
        let mut network = MinCostFlowGraph::new(LONG);
        for v in 1..LONG {
            network.add_edge(v - 1, v, 1, -1);
        }
        assert_eq!(network.flow(0, LONG - 1, 1), (1, 1 - LONG as i32));
    }

    #[test]
    fn misuse_is_named() {
        let network = |cap: i64, cost| {
            let mut network = MinCostFlowGraph::new(2);
            network.add_edge(0, 1, cap, cost);
            network.add_edge(1, 0, 1, 0);
            network
        };
        assert_panics("a cycle of negative cost", || network(1, -1).flow(0, 1, i64::MAX));
        assert_panics("the costs are too large", || network(1, i64::MIN).flow(0, 1, i64::MAX));
        assert_panics("the cost of the flow overflows", || {
            network(i64::MAX, 2).flow(0, 1, i64::MAX)
        });
        assert_panics("both source and sink", || network(1, 1).flow(0, 0, 1));
        assert_panics("edge 2 is not in 0..2", || network(1, 1).get_edge(2));
    }
}
