use crate::numbers::Integer;
use std::cmp::Reverse;

/// What [`Min`](super::Min) and [`Max`](super::Max) compare: integers, floats other than NaN, and
/// `Reverse`s, pairs and triples of these.
///
/// ```
/// # use goishi::contest::*;
/// let tree: Segtree<Min<(i64, usize)>> = [5, 2, 8].into_iter().zip(0..).collect();
/// assert_eq!(tree.prod(..), (2, 1));
/// assert_eq!(tree.prod(..0), Bounded::GREATEST);
/// ```
pub trait Bounded: Copy + PartialOrd {
    /// The value that no other is below.
    const LEAST: Self;
    /// The value that no other is above.
    const GREATEST: Self;
}

impl<T: Integer> Bounded for T {
    const LEAST: T = T::MIN;
    const GREATEST: T = T::MAX;
}

impl Bounded for f32 {
    const LEAST: f32 = f32::NEG_INFINITY;
    const GREATEST: f32 = f32::INFINITY;
}

impl Bounded for f64 {
    const LEAST: f64 = f64::NEG_INFINITY;
    const GREATEST: f64 = f64::INFINITY;
}

impl<T: Bounded> Bounded for Reverse<T> {
    const LEAST: Self = Reverse(T::GREATEST);
    const GREATEST: Self = Reverse(T::LEAST);
}

impl<A: Bounded, B: Bounded> Bounded for (A, B) {
    const LEAST: Self = (A::LEAST, B::LEAST);
    const GREATEST: Self = (A::GREATEST, B::GREATEST);
}

impl<A: Bounded, B: Bounded, C: Bounded> Bounded for (A, B, C) {
    const LEAST: Self = (A::LEAST, B::LEAST, C::LEAST);
    const GREATEST: Self = (A::GREATEST, B::GREATEST, C::GREATEST);
}
