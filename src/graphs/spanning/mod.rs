//! The lightest trees in a graph.

pub(super) mod kruskal;
