//! A tree hung from a root, and its methods.

mod ancestors;
pub(super) mod centroids;
pub(super) mod heavy_light;
mod isomorphism;
pub(super) mod path_mo;
mod reroot;
pub(super) mod tree;
pub(super) mod virtual_tree;
