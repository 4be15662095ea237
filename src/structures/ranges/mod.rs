//! Questions about the ranges of a sequence.

mod beats;
pub(super) mod fenwick;
mod fold_queue;
mod lazy_segtree;
mod segtree;
mod sequence;
mod sliding;
mod sparse_table;
mod wavelet_matrix;

pub use self::beats::SegtreeBeats;
pub use self::fenwick::FenwickTree;
pub use self::fold_queue::FoldQueue;
pub use self::lazy_segtree::LazySegtree;
pub use self::segtree::Segtree;
pub use self::sequence::Sequence;
pub use self::sliding::{sliding_max, sliding_min};
pub use self::sparse_table::SparseTable;
pub use self::wavelet_matrix::WaveletMatrix;
