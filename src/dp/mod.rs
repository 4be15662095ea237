//! Speed-ups of dynamic programming.

mod subsequence;

pub use self::subsequence::longest_increasing_subsequence;
