//! Sums over subsets, over divisors and along a line.

mod divisor_sums;
mod floor_sum;
mod multiplicative;
pub(super) mod quotients;
mod subset_convolutions;
mod subset_transforms;

pub use self::divisor_sums::{
    divisor_sums, gcd_convolution, lcm_convolution, multiple_sums, undo_divisor_sums,
    undo_multiple_sums,
};
pub use self::floor_sum::floor_sum;
pub use self::multiplicative::{PrimeSums, multiplicative_sum};
pub use self::quotients::quotient_blocks;
pub use self::subset_convolutions::{
    and_convolution, or_convolution, subset_convolution, xor_convolution,
};
pub use self::subset_transforms::{
    subset_sums, superset_sums, undo_subset_sums, undo_superset_sums, walsh_hadamard,
};
