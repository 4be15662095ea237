//! Graph algorithms.

mod adjacency;
mod bfs;
mod dijkstra;
mod dinic;
mod graph;
mod groups;
mod heap;
mod input;
mod lca;
mod max_flow;
mod min_cost_flow;
mod path_finder;
mod paths;
mod residual;
mod scc;
mod spanning_tree;
#[cfg(test)]
mod testing;
mod topological;
mod two_sat;
mod weight;

pub use self::adjacency::Adjacency;
pub use self::graph::{Edge, Graph};
pub use self::groups::Groups;
pub use self::lca::Lca;
pub use self::max_flow::MfGraph;
pub use self::min_cost_flow::MinCostFlowGraph;
pub use self::paths::Paths;
pub use self::residual::FlowEdge;
pub use self::scc::SccGraph;
pub use self::spanning_tree::{SpanningTree, minimum_spanning_tree};
pub use self::two_sat::TwoSat;
pub use self::weight::Weight;
