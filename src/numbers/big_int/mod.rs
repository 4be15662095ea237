//! Integers of any size: a sign, and limbs of nine decimal digits, so that text costs linear time.

mod division;
mod limbs;
mod operators;
#[cfg(test)]
mod tests;
mod text;

use std::cmp::Ordering;

use self::limbs::BASE;
pub use self::text::ParseBigIntError;
use super::integer::{Integer, from_sign_and_size};
use super::power::power;

/// An integer of any size. `Io` reads and prints it, in linear time. Operators take it by value or
/// by reference, and any integer on the right. `/` and `%` round toward zero, as Rust's do.
///
/// For n digits, `+` and `-` cost O(n), and `*`, `/` and `%` O(n log n). A product may have 300
/// million digits. Division by zero panics.
///
/// ```
/// # use goishi::contest::*;
/// let factorial: BigInt = (1..=25).product();
/// assert_eq!(factorial.to_string(), "15511210043330985984000000");
/// assert_eq!(&factorial / BigInt::new(10).pow(20) - 1, BigInt::new(155111));
/// assert_eq!((factorial % 29).to_integer(), Some(5u8));
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct BigInt {
    /// False for zero.
    is_negative: bool,
    /// From the least, with no zeros at the end.
    limbs: Vec<u32>,
}

impl BigInt {
    /// The value of any primitive integer.
    pub fn new(value: impl Into<Self>) -> Self {
        value.into()
    }

    /// Whether this is zero.
    pub fn is_zero(&self) -> bool {
        self.limbs.is_empty()
    }

    /// The absolute value.
    pub fn abs(&self) -> Self {
        Self::signed(false, self.limbs.clone())
    }

    /// `self` to the power `exponent`. Zero to the zero is one.
    pub fn pow(&self, exponent: u32) -> Self {
        power(Self::new(1), self.clone(), exponent.into(), Self::times)
    }

    /// `(self / divisor, self % divisor)`, for the cost of one.
    #[track_caller]
    pub fn div_rem(&self, divisor: &Self) -> (Self, Self) {
        assert!(!divisor.is_zero(), "cannot divide by zero");
        let (quotient, rest) = division::divide(&self.limbs, &divisor.limbs);
        let quotient = Self::signed(self.is_negative != divisor.is_negative, quotient);
        (quotient, Self::signed(self.is_negative, rest))
    }

    /// The value in a primitive type, if it fits.
    pub fn to_integer<T: Integer>(&self) -> Option<T> {
        let append =
            |size: u128, &limb: &u32| size.checked_mul(BASE.into())?.checked_add(limb.into());
        from_sign_and_size(self.is_negative, self.limbs.iter().rev().try_fold(0, append)?)
    }

    fn signed(is_negative: bool, limbs: Vec<u32>) -> Self {
        let limbs = limbs::trimmed(limbs);
        BigInt { is_negative: is_negative && !limbs.is_empty(), limbs }
    }

    fn plus(mut self, mut other: Self) -> Self {
        if limbs::compare(&self.limbs, &other.limbs) == Ordering::Less {
            std::mem::swap(&mut self, &mut other);
        }
        if self.is_negative == other.is_negative {
            limbs::add(&mut self.limbs, &other.limbs);
        } else {
            limbs::subtract(&mut self.limbs, &other.limbs);
        }
        Self::signed(self.is_negative, self.limbs)
    }

    fn times(&self, other: &Self) -> Self {
        let product = limbs::multiply(&self.limbs, &other.limbs);
        Self::signed(self.is_negative != other.is_negative, product)
    }
}

impl<T: Integer> From<T> for BigInt {
    fn from(value: T) -> Self {
        let mut limbs = Vec::new();
        let mut size = value.magnitude();
        while size > 0 {
            limbs.push((size % u128::from(BASE)) as u32);
            size /= u128::from(BASE);
        }
        Self::signed(value < T::ZERO, limbs)
    }
}

impl From<&BigInt> for BigInt {
    fn from(value: &BigInt) -> Self {
        value.clone()
    }
}

impl Ord for BigInt {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_size = limbs::compare(&self.limbs, &other.limbs);
        let by_sign = other.is_negative.cmp(&self.is_negative);
        by_sign.then(if self.is_negative { by_size.reverse() } else { by_size })
    }
}

impl PartialOrd for BigInt {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
