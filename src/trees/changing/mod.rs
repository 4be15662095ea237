//! Questions about a tree while its values or its edges change.

mod balanced;
pub(super) mod distance_sums;
pub(super) mod link_cut;
pub(super) mod path_segtree;
mod splay;
pub(super) mod top_tree;
pub(super) mod tree_dp;
