//! Edges that share no end.

pub(super) mod assignment;
pub(super) mod bipartite;
