//! How a graph hangs together, and the orders that follow from it.

mod dominators;
pub(super) mod low_link;
pub(super) mod scc;
mod topological;
mod two_colouring;
pub(super) mod two_sat;
