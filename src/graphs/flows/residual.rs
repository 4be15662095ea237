use std::ops::Range;

use crate::graphs::graph::check_vertex;
use crate::numbers::Integer;

/// An edge of an [`MfGraph`](crate::graphs::MfGraph) or a
/// [`MinCostFlowGraph`](crate::graphs::MinCostFlowGraph).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FlowEdge<T> {
    /// Where it starts.
    pub from: usize,
    /// Where it ends.
    pub to: usize,
    /// Its capacity.
    pub cap: T,
    /// What flows along it now, in `0..=cap`.
    pub flow: T,
    /// The cost of a unit of flow; 0 in an `MfGraph`.
    pub cost: T,
}

// One direction of an edge, with the room left in it and the index of the other direction.
#[derive(Clone, Copy)]
pub(super) struct Arc<T> {
    pub(super) to: u32,
    pub(super) twin: u32,
    pub(super) room: T,
}

// The arcs of a network, sorted by the vertex they leave.
pub(super) struct Residual<T> {
    pub(super) starts: Vec<u32>,
    pub(super) arcs: Vec<Arc<T>>,
    // For each edge, its arc that leads backward.
    pub(super) backward: Vec<u32>,
}

impl<T: Integer> Residual<T> {
    pub(super) fn new(n: usize, edges: &[FlowEdge<T>]) -> Self {
        let mut starts = vec![0; n + 2];
        for edge in edges {
            starts[edge.from + 2] += 1;
            starts[edge.to + 2] += 1;
        }
        (1..n + 2).for_each(|v| starts[v] += starts[v - 1]);
        let mut claim = |v: usize| {
            starts[v + 1] += 1;
            starts[v + 1] - 1
        };
        let mut arcs = vec![Arc { to: 0, twin: 0, room: T::ZERO }; 2 * edges.len()];
        let mut backward = Vec::with_capacity(edges.len());
        for &FlowEdge { from, to, cap, flow, .. } in edges {
            let (forth, back) = (claim(from), claim(to));
            arcs[forth as usize] = Arc { to: to as u32, twin: back, room: cap - flow };
            arcs[back as usize] = Arc { to: from as u32, twin: forth, room: flow };
            backward.push(back);
        }
        Residual { starts, arcs, backward }
    }

    pub(super) fn out_of(&self, v: usize) -> Range<usize> {
        self.starts[v] as usize..self.starts[v + 1] as usize
    }

    // Sends as much as fits, up to `limit`, along the arcs of `path`.
    pub(super) fn augment(&mut self, path: &[u32], limit: T) -> T {
        let amount = path.iter().fold(limit, |least, &i| least.min(self.arcs[i as usize].room));
        for &i in path {
            let twin = self.arcs[i as usize].twin;
            self.arcs[i as usize].room -= amount;
            self.arcs[twin as usize].room += amount;
        }
        amount
    }

    pub(super) fn save_flows(&self, edges: &mut [FlowEdge<T>]) {
        for (edge, &back) in edges.iter_mut().zip(&self.backward) {
            edge.flow = self.arcs[back as usize].room;
        }
    }
}

#[track_caller]
pub(super) fn new_edge<T: Integer>(
    n: usize,
    from: usize,
    to: usize,
    cap: T,
    cost: T,
) -> FlowEdge<T> {
    check_vertex(from.max(to), n);
    assert!(cap >= T::ZERO, "the capacity {} is negative", cap);
    FlowEdge { from, to, cap, flow: T::ZERO, cost }
}

#[track_caller]
pub(super) fn check_request<T: Integer>(n: usize, source: usize, sink: usize, limit: T) {
    check_vertex(source.max(sink), n);
    assert!(source != sink, "vertex {} is both source and sink", source);
    assert!(limit >= T::ZERO, "the flow limit {} is negative", limit);
}
