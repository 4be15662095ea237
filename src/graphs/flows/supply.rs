use std::ops::RangeInclusive;

use super::simplex::Simplex;
use crate::graphs::graph::{check_size, check_vertex};

/// The cheapest flow that meets supplies and demands, where edges have lower bounds and cycles may
/// cost less than nothing. Whatever takes a vertex panics unless the network has it.
///
/// For a flow of any amount from s to t, add an edge from t to s; a cost of -1 there and 0
/// elsewhere makes it a maximum flow.
///
/// ```
/// # use goishi::contest::*;
/// let mut network = SupplyNetwork::new(2);
/// network.add_supply(0, 5);
/// network.add_supply(1, -5);
/// network.add_edge(0, 1, 0..=9, 1);
/// network.add_edge(0, 1, 2..=9, 10);
/// let best = network.solve().unwrap();
/// assert_eq!((best.cost, best.flows), (23, vec![3, 2]));
/// ```
#[derive(Clone, Debug)]
pub struct SupplyNetwork {
    // What is left to send once every edge carries its lower bound.
    supplies: Vec<i128>,
    // (from, to, room above the lower bound, cost)
    edges: Vec<(usize, usize, u64, i64)>,
    lower_bounds: Vec<i64>,
}

/// What [`SupplyNetwork::solve`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SupplyFlow {
    /// The total cost.
    pub cost: i128,
    /// What each edge carries.
    pub flows: Vec<i64>,
    /// The dual solution: `cost + potentials[from] - potentials[to]` is positive only for an edge
    /// at its lower bound, and negative only for one at its upper.
    pub potentials: Vec<i64>,
}

impl SupplyNetwork {
    /// `n` vertices without supply, and no edge. Panics unless `n` is below 2^31.
    #[track_caller]
    pub fn new(n: usize) -> Self {
        check_size(n);
        SupplyNetwork { supplies: vec![0; n], edges: Vec::new(), lower_bounds: Vec::new() }
    }

    /// Makes `v` send `amount` more than it receives. A demand is a negative amount. O(1).
    #[track_caller]
    pub fn add_supply(&mut self, v: usize, amount: i64) {
        check_vertex(v, self.supplies.len());
        self.supplies[v] += i128::from(amount);
    }

    /// Adds a directed edge whose flow lies in `bounds`, at `cost` a unit, and returns its index.
    /// O(1). Panics if `bounds` is empty.
    #[track_caller]
    pub fn add_edge(
        &mut self,
        from: usize,
        to: usize,
        bounds: RangeInclusive<i64>,
        cost: i64,
    ) -> usize {
        check_vertex(from.max(to), self.supplies.len());
        assert!(!bounds.is_empty(), "no flow is in {:?}", bounds);
        let (lower, upper) = bounds.into_inner();
        self.supplies[from] -= i128::from(lower);
        self.supplies[to] += i128::from(lower);
        self.edges.push((from, to, upper.wrapping_sub(lower) as u64, cost));
        self.lower_bounds.push(lower);
        self.edges.len() - 1
    }

    /// The cheapest flow, if there is any. By the network simplex method, which has no good bound
    /// but mostly takes O(m) steps of O(n).
    ///
    /// Panics if a path might cost 2^60, if the supplies and lower bounds add up to 2^63, or if the
    /// total cost overflows.
    #[track_caller]
    pub fn solve(&self) -> Option<SupplyFlow> {
        let sizes = self.edges.iter().map(|edge| u128::from(edge.3.unsigned_abs()));
        let n = self.supplies.len() as u128;
        let dearest = sizes.clone().sum::<u128>().min(n * sizes.max().unwrap_or(0));
        assert!(dearest < 1 << 60, "the costs are too large: a path might cost 2^60");
        let moved: u128 = self.supplies.iter().map(|supply| supply.unsigned_abs()).sum();
        assert!(moved < u64::MAX.into(), "the supplies and lower bounds are too large");
        let mut simplex = Simplex::new(&self.supplies, &self.edges, dearest as i64 + 1);
        let extras = simplex.solve()?;
        let flow = |(&lower, &extra): (&i64, &u64)| lower.wrapping_add(extra as i64);
        let flows: Vec<_> = self.lower_bounds.iter().zip(&extras).map(flow).collect();
        let mut cost = 0i128;
        for (edge, &flow) in self.edges.iter().zip(&flows) {
            let price = i128::from(flow) * i128::from(edge.3);
            cost = cost.checked_add(price).expect("the cost of the flow overflows");
        }
        let potentials = (0..self.supplies.len()).map(|v| simplex.potential(v)).collect();
        Some(SupplyFlow { cost, flows, potentials })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::{random_graphs, surplus};
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    // Potentials prove a flow cheapest, and a set that cannot send its supply proves there is none.
    #[test]
    fn every_answer_has_its_proof() {
        let mut rng = Rng::new(1);
        let mut solved = 0;
        for (n, edges) in random_graphs(500, 7, 24) {
            let mut network = SupplyNetwork::new(n);
            let mut supplies = Vec::from_iter((0..n).map(|_| rng.range(-2i64..=2)));
            supplies[0] -= supplies.iter().sum::<i64>() + i64::from(rng.below(20) == 0);
            (0..n).for_each(|v| network.add_supply(v, supplies[v]));
            let mut all = Vec::new();
            for &(u, v, room) in &edges {
                let (lower, cost) = (rng.range(-3i64..=1), rng.range(-5i64..=5));
                network.add_edge(u, v, lower..=lower + room, cost);
                all.push((u, v, lower, lower + room, cost));
            }
            let Some(best) = network.solve() else {
                let is_stuck = |set: i64| {
                    let has = |v: usize| set >> v & 1;
                    let sent = |e: &(_, _, i64, i64, _)| {
                        (e.2 * (has(e.0) - has(e.1))).max(e.3 * (has(e.0) - has(e.1)))
                    };
                    (0..n).map(|v| has(v) * supplies[v]).sum::<i64>() > all.iter().map(sent).sum()
                };
                assert!(supplies.iter().sum::<i64>() != 0 || (0..1 << n).any(is_stuck));
                continue;
            };
            solved += 1;
            let carried = all.iter().zip(&best.flows);
            for (&(u, v, lower, upper, cost), &flow) in carried.clone() {
                let reduced = cost + best.potentials[u] - best.potentials[v];
                assert!((lower..=upper).contains(&flow));
                assert!((reduced <= 0 || flow == lower) && (reduced >= 0 || flow == upper));
            }
            assert_eq!(surplus(n, carried.clone().map(|(e, &flow)| (e.1, e.0, flow))), supplies);
            assert_eq!(best.cost, carried.map(|(e, flow)| i128::from(e.4 * flow)).sum::<i128>());
        }
        assert!((100..400).contains(&solved));
    }

    #[test]
    fn the_largest_numbers() {
        let mut network = SupplyNetwork::new(2);
        network.add_edge(0, 1, 0..=i64::MAX, -1 << 58);
        network.add_edge(1, 0, -5..=i64::MAX, 0);
        assert_eq!(network.solve().unwrap().cost, -i128::from(i64::MAX) << 58);
        network.add_edge(0, 1, 0..=1, 1 << 60);
        assert_panics("the costs are too large", || network.solve());
        assert_panics("no flow is in 1..=0", || {
            network.add_edge(0, 1, RangeInclusive::new(1, 0), 0)
        });
        assert_eq!(SupplyNetwork::new(0).solve().unwrap().cost, 0);
    }
}
