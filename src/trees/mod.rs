//! Algorithms on trees. None recurses deeply, so a path of a million vertices needs no big stack.

mod cartesian;
mod changing;
mod diameter;
mod lca;
mod peel;
mod rooted;
#[cfg(test)]
mod testing;

pub use self::cartesian::CartesianTree;
pub use self::changing::distance_sums::DistanceSums;
pub use self::changing::link_cut::LinkCutTree;
pub use self::changing::path_segtree::PathSegtree;
pub use self::changing::top_tree::TopTree;
pub use self::changing::tree_dp::{AnyRoot, OneRoot, Rooting, TreeDp};
pub use self::lca::Lca;
pub use self::rooted::centroids::{CentroidPart, PartVertex};
pub use self::rooted::path_mo::MoPathStep;
pub use self::rooted::tree::RootedTree;
pub use self::rooted::virtual_tree::VirtualTree;
