//! Edges that share no end, and colourings made of such sets.

pub(super) mod assignment;
pub(super) mod bipartite;
pub(super) mod bipartite_colouring;
mod edge_colouring;
mod general;
