//! Speed-ups of dynamic programming.

mod doubling;
mod min_plus;
mod monotone;
mod partition;
mod slope_trick;
mod subsequence;
mod unimodal;

pub use self::doubling::Doubling;
pub use self::min_plus::min_plus_convolution;
pub use self::monotone::monotone_minima;
pub use self::partition::{cheapest_partition, partition_costs};
pub use self::slope_trick::SlopeTrick;
pub use self::subsequence::longest_increasing_subsequence;
pub use self::unimodal::{lagrangian_relaxation, ternary_search, ternary_search_f64};
