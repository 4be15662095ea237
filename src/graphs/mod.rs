//! Graph algorithms. Whatever works on a graph is a method of [`Graph`], and names an edge by its
//! index in the order given.

mod connectivity;
mod edge_lists;
mod flows;
pub(crate) mod graph;
mod groups;
mod hops;
mod lazy;
mod matchings;
mod paths;
mod spanning;
mod subgraphs;
#[cfg(test)]
pub(crate) mod testing;
mod walks;
mod weight;

pub use self::connectivity::low_link::LowLink;
pub use self::connectivity::scc::SccGraph;
pub use self::connectivity::two_sat::TwoSat;
pub use self::edge_lists::{
    euler_trail_directed, euler_trail_undirected, find_cycle_directed, find_cycle_undirected,
    minimum_spanning_tree, numbered_edges,
};
pub use self::flows::max_flow::MfGraph;
pub use self::flows::min_cost_flow::MinCostFlowGraph;
pub use self::flows::residual::FlowEdge;
pub use self::flows::supply::{SupplyFlow, SupplyNetwork};
pub use self::graph::{Edge, Graph};
pub use self::groups::Groups;
pub use self::matchings::assignment::assignment;
pub use self::matchings::bipartite::{Matching, bipartite_matching};
pub use self::matchings::bipartite_colouring::bipartite_edge_colouring;
pub use self::paths::bellman_ford::SignedPaths;
pub use self::paths::found::Paths;
pub use self::spanning::kruskal::SpanningTree;
pub use self::spanning::manhattan::manhattan_spanning_tree;
pub use self::walks::walk::Walk;
pub use self::weight::Weight;
