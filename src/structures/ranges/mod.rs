//! Questions about the ranges of a sequence.

mod assign_segtree;
mod beats;
mod dual_segtree;
pub(super) mod fenwick;
mod fold_queue;
mod key_tree;
mod lazy_segtree;
mod persistent;
mod segtree;
mod sequence;
mod sliding;
mod sorting_segtree;
mod sparse_segtree;
mod sparse_table;
mod wavelet_matrix;

pub use self::assign_segtree::AssignSegtree;
pub use self::beats::SegtreeBeats;
pub use self::dual_segtree::DualSegtree;
pub use self::fenwick::FenwickTree;
pub use self::fold_queue::FoldQueue;
pub use self::lazy_segtree::LazySegtree;
pub use self::persistent::{PersistentLazySegtree, PersistentSegtree};
pub use self::segtree::Segtree;
pub use self::sequence::Sequence;
pub use self::sliding::{sliding_max, sliding_min};
pub use self::sorting_segtree::SortingSegtree;
pub use self::sparse_segtree::SparseSegtree;
pub use self::sparse_table::SparseTable;
pub use self::wavelet_matrix::WaveletMatrix;
