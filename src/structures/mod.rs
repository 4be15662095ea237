//! Data structures. Indices are zero-based, and a range may be written in any of Rust's forms.

mod bitset;
pub(crate) mod bounds;
mod coordinates;
mod dsu;
mod fenwick;
pub(crate) mod hash;
mod lazy_segtree;
mod map_monoid;
mod monoid;
mod segtree;
mod sparse_table;

pub use self::bitset::BitSet;
pub use self::coordinates::Coordinates;
pub use self::dsu::Dsu;
pub use self::fenwick::FenwickTree;
pub use self::hash::{FastHasher, FastMap, FastSet};
pub use self::lazy_segtree::LazySegtree;
pub use self::map_monoid::{MapMonoid, RangeAdd, RangeAssign};
pub use self::monoid::{Additive, Max, Min, Monoid};
pub use self::segtree::Segtree;
pub use self::sparse_table::SparseTable;
