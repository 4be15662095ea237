use std::cmp::Ordering;
use std::fmt::Debug;
use std::ops::{Add, Div, Mul, Neg, Sub};

const TOLERANCE: f64 = 1e-9;

/// The type of a [`Point`](super::Point)'s coordinates: `i64` or `f64`. Not meant for types of
/// your own: it may gain methods.
pub trait Scalar:
    Copy
    + Debug
    + Default
    + PartialOrd
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
    /// What holds a product of two: `i128` or `f64`.
    type Wide: Copy
        + Debug
        + Default
        + PartialOrd
        + Add<Output = Self::Wide>
        + Sub<Output = Self::Wide>
        + Mul<Output = Self::Wide>;
    /// The same number, ready to be multiplied.
    fn widen(self) -> Self::Wide;
    /// The nearest float to a product.
    fn approximate(wide: Self::Wide) -> f64;
    /// -1, 0 or 1. For floats it is 0 if `wide / scale` is a length within the tolerance.
    fn sign_of(wide: Self::Wide, scale: f64) -> i32;
    /// An integer that compares as the number does.
    fn sort_key(self) -> i64;
    /// Compares two quotients `(above, below)`, whose divisors have one sign, in a total order.
    fn cmp_quotients(a: (Self, Self), b: (Self, Self)) -> Ordering;
}

impl Scalar for i64 {
    type Wide = i128;

    fn widen(self) -> i128 {
        self.into()
    }

    fn approximate(wide: i128) -> f64 {
        wide as f64
    }

    fn sign_of(wide: i128, _: f64) -> i32 {
        wide.signum() as i32
    }

    fn sort_key(self) -> i64 {
        self
    }

    fn cmp_quotients(a: (i64, i64), b: (i64, i64)) -> Ordering {
        (a.0.widen() * b.1.widen()).cmp(&(b.0.widen() * a.1.widen()))
    }
}

impl Scalar for f64 {
    type Wide = f64;

    fn widen(self) -> f64 {
        self
    }

    fn approximate(wide: f64) -> f64 {
        wide
    }

    fn sign_of(wide: f64, scale: f64) -> i32 {
        i32::from(wide > TOLERANCE * scale) - i32::from(wide < -TOLERANCE * scale)
    }

    fn sort_key(self) -> i64 {
        let size = self.abs().to_bits() as i64;
        if self < 0.0 { -size } else { size }
    }

    // Rounded products would not give a transitive order.
    fn cmp_quotients(a: (f64, f64), b: (f64, f64)) -> Ordering {
        (a.0 / a.1).sort_key().cmp(&(b.0 / b.1).sort_key())
    }
}

// Compares two lengths by their squares. `unit` is a length that both have been multiplied by.
pub(super) fn cmp_lengths<T: Scalar>(first: T::Wide, second: T::Wide, unit: f64) -> i32 {
    let sum = T::approximate(first).sqrt() + T::approximate(second).sqrt();
    T::sign_of(first - second, sum * unit)
}
