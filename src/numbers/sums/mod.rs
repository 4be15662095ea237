//! Sums over subsets, over divisors and along a line.

mod floor_sum;
mod subset_convolutions;
mod subset_transforms;

pub use self::floor_sum::floor_sum;
pub use self::subset_convolutions::{
    and_convolution, or_convolution, subset_convolution, xor_convolution,
};
pub use self::subset_transforms::{
    subset_sums, superset_sums, undo_subset_sums, undo_superset_sums, walsh_hadamard,
};
