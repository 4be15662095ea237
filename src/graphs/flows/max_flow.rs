use super::dinic::UNREACHED;
use super::residual::{FlowEdge, Residual, check_request, new_edge};
use crate::graphs::graph::{check_size, check_vertex, edge_at};
use crate::numbers::Integer;

/// Maximum flow with integer capacities. Whatever takes a vertex or an edge panics unless the
/// network has it.
///
/// ```
/// # use goishi::contest::*;
/// let mut network = MfGraph::<i64>::new(3);
/// let first = network.add_edge(0, 1, 5);
/// network.add_edge(1, 2, 3);
/// assert_eq!(network.flow(0, 2), 3);
/// assert_eq!(network.get_edge(first).flow, 3);
/// assert_eq!(network.min_cut(0), [true, true, false]);
/// ```
#[derive(Clone, Debug)]
pub struct MfGraph<T> {
    n: usize,
    edges: Vec<FlowEdge<T>>,
}

impl<T: Integer> MfGraph<T> {
    /// `n` vertices and no edge. Panics unless `n` is below 2^31.
    #[track_caller]
    pub fn new(n: usize) -> Self {
        check_size(n);
        MfGraph { n, edges: Vec::new() }
    }

    /// Adds a directed edge and returns its index, in O(1). Panics if `cap` is negative.
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, cap: T) -> usize {
        self.edges.push(new_edge(self.n, from, to, cap, T::ZERO));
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

    /// Sets the capacity and the flow of edge `i` alone. Panics unless `flow` is in `0..=cap`.
    #[track_caller]
    pub fn change_edge(&mut self, i: usize, cap: T, flow: T) {
        assert!(T::ZERO <= flow && flow <= cap, "the flow {} is not in 0..={}", flow, cap);
        self.edges[i] = FlowEdge { cap, flow, ..self.get_edge(i) };
    }

    /// Sends as much more as it can from `source` to `sink`, up to `T::MAX`, and returns how much.
    /// O(n^2 m), and O(nm) if every capacity is 1. Panics if `source` is `sink`.
    #[track_caller]
    #[doc(alias = "max_flow")]
    pub fn flow(&mut self, source: usize, sink: usize) -> T {
        self.flow_with_capacity(source, sink, T::MAX)
    }

    /// [`flow`](Self::flow) that stops at `limit`. Panics if `limit` is negative.
    #[track_caller]
    pub fn flow_with_capacity(&mut self, source: usize, sink: usize, limit: T) -> T {
        check_request(self.n, source, sink, limit);
        let mut residual = Residual::new(self.n, &self.edges);
        let total = residual.max_flow(source, sink, limit);
        residual.save_flows(&mut self.edges);
        total
    }

    /// For each vertex, whether more could flow to it from `source`: after [`flow`](Self::flow),
    /// the source's side of a minimum cut. O(n + m).
    #[track_caller]
    pub fn min_cut(&self, source: usize) -> Vec<bool> {
        check_vertex(source, self.n);
        let levels = Residual::new(self.n, &self.edges).levels(source, None);
        levels.iter().map(|&level| level != UNREACHED).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::{LONG, small_graphs, surplus};
    use crate::numbers::testing::assert_panics;

    #[test]
    fn matches_the_least_of_all_cuts() {
        for (n, edges) in small_graphs(40).filter(|&(n, _)| n > 1) {
            let cut = |inside: &dyn Fn(usize) -> bool| -> i64 {
                edges.iter().filter(|e| inside(e.0) && !inside(e.1)).map(|e| e.2).sum()
            };
            let least = (1..1 << (n - 1))
                .step_by(2)
                .map(|bits| cut(&|v| bits >> v & 1 == 1))
                .min()
                .unwrap();
            let mut network = MfGraph::new(n);
            for &(u, v, cap) in &edges {
                network.add_edge(u, v, cap);
            }
            assert_eq!(network.flow_with_capacity(0, n - 1, 3), least.min(3));
            assert_eq!(network.flow(0, n - 1), least - least.min(3));
            assert!(network.edges().iter().all(|e| (0..=e.cap).contains(&e.flow)));
            let left = surplus(n, network.edges().iter().map(|e| (e.from, e.to, e.flow)));
            assert_eq!(left, surplus(n, std::iter::once((0, n - 1, least))));
            let side = network.min_cut(0);
            assert!(side[0] && !side[n - 1] && cut(&|v| side[v]) == least);
        }
    }

    #[test]
    fn capacities_may_be_the_greatest_value() {
        let mut network = MfGraph::new(3);
        for (u, v) in [(0, 1), (1, 0), (1, 2), (0, 2)] {
            network.add_edge(u, v, u64::MAX);
        }
        network.change_edge(3, 9, 2);
        assert_eq!([(); 3].map(|_| network.flow(0, 2)), [u64::MAX, 7, 0]);
    }

    #[test]
    fn a_long_path() {
        let mut network = MfGraph::new(LONG);
        for v in 1..LONG {
            network.add_edge(v - 1, v, 2);
        }
        assert_eq!(network.flow(0, LONG - 1), 2);
    }

    #[test]
    fn misuse_is_named() {
        let mut network = MfGraph::new(2);
        assert_panics("vertex 2 is not in 0..2", || network.add_edge(2, 0, 1));
        assert_panics("the capacity -1 is negative", || network.add_edge(0, 1, -1));
        assert_panics("edge 0 is not in 0..0", || network.change_edge(0, 1, 1));
        assert_panics("the flow 2 is not in 0..=1", || network.change_edge(0, 1, 2));
        assert_panics("vertex 1 is both source and sink", || network.flow(1, 1));
        assert_panics("the flow limit -1", || network.flow_with_capacity(0, 1, -1));
        assert_panics("vertex 2 is not in 0..2", || network.min_cut(2));
    }
}
