//! Data structures. Indices are zero-based, and a range may be written in any of Rust's forms.

mod action;
mod bitset;
mod bounded;
pub(crate) mod bounds;
mod coordinates;
mod dsu;
mod fenwick;
pub(crate) mod hash;
mod lazy_segtree;
pub(crate) mod map_monoid;
pub(crate) mod monoid;
mod operation;
mod segtree;
mod sparse_table;

pub use self::action::{Action, FnAction};
pub use self::bitset::BitSet;
pub use self::bounded::Bounded;
pub use self::coordinates::Coordinates;
pub use self::dsu::Dsu;
pub use self::fenwick::FenwickTree;
pub use self::hash::{FastHasher, FastMap, FastSet, NewTable};
pub use self::lazy_segtree::LazySegtree;
pub use self::map_monoid::{Amounts, MapMonoid, RangeAdd, RangeAssign};
pub use self::monoid::{
    Additive, BitwiseAnd, BitwiseOr, BitwiseXor, Gcd, Max, Min, Monoid, Multiplicative,
};
pub use self::operation::{FnOperation, Operation};
pub use self::segtree::Segtree;
pub use self::sparse_table::SparseTable;
