//! The lightest trees in a graph.

mod directed;
pub(super) mod kruskal;
pub(super) mod manhattan;
mod steiner;
