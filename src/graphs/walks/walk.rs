use crate::graphs::graph::Graph;
use crate::graphs::groups::Groups;

/// A way through a graph. It has one vertex more than edges, so a cycle ends where it began.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Walk {
    /// The vertices in order.
    pub vertices: Vec<usize>,
    /// The indices of the edges. `edges[i]` leads from `vertices[i]` to `vertices[i + 1]`.
    pub edges: Vec<usize>,
}

// One direction of an edge.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub(crate) to: u32,
    pub(crate) edge: u32,
}

pub(crate) const NO_EDGE: u32 = u32::MAX;

impl<W: Copy> Graph<W> {
    // The steps out of each vertex.
    pub(crate) fn steps(&self) -> Groups<Step> {
        self.lists(|to, _, edge| Step { to, edge })
    }
}

impl Walk {
    // The first step only names the vertex to start from.
    pub(super) fn along(steps: &[Step]) -> Self {
        Walk {
            vertices: steps.iter().map(|step| step.to as usize).collect(),
            edges: steps[1..].iter().map(|step| step.edge as usize).collect(),
        }
    }
}
