//! Algorithms on trees. None recurses, so a path of a million vertices needs no big stack.

mod ancestors;
mod cartesian;
mod centroids;
mod heavy_light;
mod lca;
mod link_cut;
mod path_segtree;
mod peel;
mod reroot;
mod rooted;
mod splay;
#[cfg(test)]
mod testing;
mod virtual_tree;

pub use self::cartesian::CartesianTree;
pub use self::centroids::{CentroidPart, PartVertex};
pub use self::lca::Lca;
pub use self::link_cut::LinkCutTree;
pub use self::path_segtree::PathSegtree;
pub use self::rooted::RootedTree;
pub use self::virtual_tree::VirtualTree;
