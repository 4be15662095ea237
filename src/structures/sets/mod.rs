//! Sets, maps and heaps.

mod binary_trie;
mod bit_tree;
mod bitset;
mod coordinates;
mod counting_tree;
mod hash;
mod interval_set;
mod meldable_heap;
mod min_max_heap;
mod ordered_set;
mod xor_basis;

pub use self::binary_trie::BinaryTrie;
pub use self::bit_tree::BitTree;
pub use self::bitset::BitSet;
pub use self::coordinates::Coordinates;
pub use self::counting_tree::CountingTree;
pub use self::hash::{FastHasher, FastMap, FastSet, NewTable};
pub use self::interval_set::IntervalSet;
pub use self::meldable_heap::MeldableHeap;
pub use self::min_max_heap::MinMaxHeap;
pub use self::ordered_set::{Ordered, OrderedMultiset, OrderedSet};
pub use self::xor_basis::XorBasis;
