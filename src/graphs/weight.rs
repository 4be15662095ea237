use std::fmt::Debug;

use crate::numbers::Integer;

/// A weight that adds up and compares: any integer, `f64`, or a type of your own whose default is
/// zero.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(Graph::directed(2, &[(0, 1, 0.5)]).dijkstra(0).dist(1), Some(0.5));
/// ```
pub trait Weight: Copy + Debug + Default + PartialOrd {
    /// The sum, unless it overflows.
    fn checked_sum(self, other: Self) -> Option<Self>;
    /// For weights of zero or more, a number that compares as they do.
    fn key(self) -> u128;
    /// What indexing [`Paths`](super::Paths) gives where no path leads. Without one, that panics.
    fn unreached() -> Option<Self> {
        None
    }
}

impl<T: Integer> Weight for T {
    fn checked_sum(self, other: Self) -> Option<Self> {
        self.try_add(other)
    }

    fn key(self) -> u128 {
        self.magnitude()
    }

    fn unreached() -> Option<Self> {
        Some(T::MAX)
    }
}

impl Weight for f64 {
    fn checked_sum(self, other: Self) -> Option<Self> {
        Some(self + other)
    }

    fn key(self) -> u128 {
        self.abs().to_bits().into()
    }

    fn unreached() -> Option<Self> {
        Some(f64::INFINITY)
    }
}
