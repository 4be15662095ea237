use super::graph::{Edge, check_edges};
use super::groups::Groups;

/// `edges` with each one's index as its weight, for a [`Graph`](super::Graph) whose searches must
/// tell edges apart. O(m).
///
/// ```
/// # use goishi::contest::*;
/// let graph = Graph::undirected(3, &numbered_edges(&[(0, 1), (2, 1)]));
/// assert_eq!(graph[1], [(0, 0), (2, 1)]);
/// ```
pub fn numbered_edges<E: Edge>(edges: &[E]) -> Vec<(usize, usize, usize)> {
    edges.iter().map(|edge| edge.parts()).enumerate().map(|(i, (u, v, _))| (u, v, i)).collect()
}

/// A way through a graph. It has one vertex more than edges, so a cycle ends where it began.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Walk {
    /// The vertices in order.
    pub vertices: Vec<usize>,
    /// Indices into the list of edges. `edges[i]` leads from `vertices[i]` to `vertices[i + 1]`.
    pub edges: Vec<usize>,
}

// One direction of an edge.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub(super) to: u32,
    pub(super) edge: u32,
}

pub(super) const NO_EDGE: u32 = u32::MAX;

// The steps out of each vertex.
#[track_caller]
pub(super) fn steps<E: Edge>(n: usize, edges: &[E], is_directed: bool) -> Groups<Step> {
    check_edges(n, edges);
    let step = |to: usize, edge: u32| Step { to: to as u32, edge };
    let numbered = edges.iter().map(|edge| edge.parts()).zip(0..);
    if is_directed {
        Groups::new(n, numbered.map(|((u, v, _), i)| (u, step(v, i))))
    } else {
        Groups::new(n, numbered.flat_map(|((u, v, _), i)| [(u, step(v, i)), (v, step(u, i))]))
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
