//! The arithmetic under all of geometry. A product of two coordinates is `Exact`. A sum of products
//! of those is found without cancellation, as a `Precise`, and only a result is rounded to a float.

use std::cmp::Ordering;
use std::convert::TryFrom;
use std::fmt::Debug;
use std::ops::{Add, Div, Mul, Neg, Sub};

use crate::algebra::precise::{LIMB_BITS, Precise, limbs};

/// The type of a [`Point`](super::Point)'s coordinates: `i64` or `f64`. Not meant for types of
/// your own.
// No function takes `self`, so none can clash with a method that std gives to numbers.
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
        + From<Self>
        + Add<Output = Self::Wide>
        + Sub<Output = Self::Wide>
        + Mul<Output = Self::Wide>;
    /// What holds a product of two without rounding.
    type Exact: Copy
        + Debug
        + From<Self>
        + Into<Precise>
        + Add<Output = Self::Exact>
        + Sub<Output = Self::Exact>
        + Neg<Output = Self::Exact>;
    /// The distance within which things touch.
    const TOLERANCE: f64;
    /// The size that coordinates and radii stay below.
    const RANGE: Self;

    /// The nearest float.
    fn float_of(value: Self) -> f64;
    /// The nearest float to a product.
    fn approximate(wide: Self::Wide) -> f64;
    /// The same number. Panics unless it fits.
    #[track_caller]
    fn narrowed(wide: Self::Wide) -> Self;
    /// The dot product of two pairs, good to 13 digits however much cancels.
    #[track_caller]
    fn dot_of(a: (Self, Self), b: (Self, Self)) -> Self::Wide;
    /// The product.
    fn exact_product(a: Self, b: Self) -> Self::Exact;
    /// The sum, which must fit, though a part of it need not.
    fn total_of(terms: impl IntoIterator<Item = Self::Exact>) -> Self::Wide;
    /// The sum of the pairs' products. For integers it has 30 right digits however much cancels.
    fn sum_of_products(pairs: &[(Self::Exact, Self::Exact)]) -> Precise;
    /// An integer that compares as the number does.
    fn sort_key(value: Self) -> i64;
    /// Compares two quotients `(above, below)`, whose divisors have one sign, in a total order.
    fn cmp_quotients(a: (Self, Self), b: (Self, Self)) -> Ordering;

    /// The sign of the length `wide / scale`, which is 0 within the tolerance.
    fn tolerant_sign(wide: Self::Wide, scale: impl FnOnce() -> f64) -> i32 {
        let is_slight =
            Self::TOLERANCE > 0.0 && Self::approximate(wide).abs() <= Self::TOLERANCE * scale();
        if is_slight { 0 } else { sign(wide) }
    }
}

impl Scalar for i64 {
    type Wide = i128;
    type Exact = i128;
    const TOLERANCE: f64 = 0.0;
    const RANGE: i64 = 1 << 62;

    #[inline]
    fn float_of(value: i64) -> f64 {
        value as f64
    }

    #[inline]
    fn approximate(wide: i128) -> f64 {
        wide as f64
    }

    #[inline]
    fn narrowed(wide: i128) -> i64 {
        assert!(i128::from(wide as i64) == wide, "{} overflows an i64", wide);
        wide as i64
    }

    #[inline]
    fn dot_of(a: (i64, i64), b: (i64, i64)) -> i128 {
        let sum = Self::exact_product(a.0, b.0).checked_add(Self::exact_product(a.1, b.1));
        sum.expect("the result overflows an i128")
    }

    #[inline]
    fn exact_product(a: i64, b: i64) -> i128 {
        i128::from(a) * i128::from(b)
    }

    fn total_of(terms: impl IntoIterator<Item = i128>) -> i128 {
        terms.into_iter().fold(0, i128::wrapping_add)
    }

    #[inline]
    fn sum_of_products(pairs: &[(i128, i128)]) -> Precise {
        let short = pairs.iter().try_fold(0, |sum: i128, &(a, b)| {
            sum.checked_add(Self::exact_product(i64::try_from(a).ok()?, i64::try_from(b).ok()?))
        });
        short.map_or_else(|| long_sum_of_products(pairs), Precise::from)
    }

    #[inline]
    fn sort_key(value: i64) -> i64 {
        value
    }

    #[inline]
    fn cmp_quotients(a: (i64, i64), b: (i64, i64)) -> Ordering {
        Self::exact_product(a.0, b.1).cmp(&Self::exact_product(b.0, a.1))
    }
}

// Long multiplication. All cancelling is done by the carries, before anything is rounded.
fn long_sum_of_products(pairs: &[(i128, i128)]) -> Precise {
    let mut columns = [0i128; 6];
    for &(a, b) in pairs {
        for (i, &left) in limbs(a).iter().enumerate() {
            for (j, &right) in limbs(b).iter().enumerate() {
                columns[i + j] += i64::exact_product(left, right);
            }
        }
    }
    for i in 1..columns.len() {
        columns[i] += columns[i - 1] >> LIMB_BITS;
        columns[i - 1] &= (1 << LIMB_BITS) - 1;
    }
    let base = Precise::from(1i128 << LIMB_BITS);
    columns.iter().rev().fold(Precise::default(), |sum, &column| sum * base + column.into())
}

impl Scalar for f64 {
    type Wide = f64;
    type Exact = Precise;
    const TOLERANCE: f64 = 1e-9;
    const RANGE: f64 = 1e60;

    #[inline]
    fn float_of(value: f64) -> f64 {
        value
    }

    #[inline]
    fn approximate(wide: f64) -> f64 {
        wide
    }

    #[inline]
    fn narrowed(wide: f64) -> f64 {
        wide
    }

    #[inline]
    fn dot_of(a: (f64, f64), b: (f64, f64)) -> f64 {
        let first = a.0 * b.0;
        let sum = first + a.1 * b.1;
        if sum.abs() < first.abs() * 1e-2 {
            return (Self::exact_product(a.0, b.0) + Self::exact_product(a.1, b.1)).rounded();
        }
        sum
    }

    #[inline]
    fn exact_product(a: f64, b: f64) -> Precise {
        Precise::product_of(a, b)
    }

    fn total_of(terms: impl IntoIterator<Item = Precise>) -> f64 {
        terms.into_iter().sum::<Precise>().rounded()
    }

    fn sum_of_products(pairs: &[(Precise, Precise)]) -> Precise {
        pairs.iter().map(|&(a, b)| a * b).sum()
    }

    #[inline]
    fn sort_key(value: f64) -> i64 {
        let size = value.abs().to_bits() as i64;
        if value < 0.0 { -size } else { size }
    }

    // Rounded products would not give a transitive order.
    #[inline]
    fn cmp_quotients(a: (f64, f64), b: (f64, f64)) -> Ordering {
        Self::sort_key(a.0 / a.1).cmp(&Self::sort_key(b.0 / b.1))
    }
}

#[track_caller]
pub(super) fn check_range<T: Scalar>(value: T) {
    let is_within = -T::RANGE < value && value < T::RANGE;
    assert!(is_within, "geometry needs sizes below {:?}, not {:?}", T::RANGE, value);
}

// Arithmetic that does not wrap, in any build.
#[track_caller]
pub(super) fn plus<T: Scalar>(a: T, b: T) -> T {
    T::narrowed(T::Wide::from(a) + b.into())
}

#[track_caller]
pub(super) fn minus<T: Scalar>(a: T, b: T) -> T {
    T::narrowed(T::Wide::from(a) - b.into())
}

#[track_caller]
pub(super) fn negated<T: Scalar>(value: T) -> T {
    minus(T::default(), value)
}

#[track_caller]
pub(super) fn times<T: Scalar>(a: T, b: T) -> T {
    T::narrowed(T::Wide::from(a) * b.into())
}

pub(super) fn precise<T: Scalar>(value: T) -> Precise {
    T::Exact::from(value).into()
}

// -1, 0 or 1, without a tolerance.
pub(super) fn sign<N: Default + PartialOrd>(value: N) -> i32 {
    i32::from(value > N::default()) - i32::from(value < N::default())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::BigInt;
    use crate::numbers::testing::any_i64;
    use crate::random::Rng;

    #[test]
    fn long_products_cancel_as_big_integers_do() {
        let mut rng = Rng::new(1);
        for _ in 0..300 {
            let mut any = || i64::exact_product(any_i64(&mut rng), any_i64(&mut rng));
            let [a, b, c, d] = [any(), any(), any() >> 40, any() >> 90];
            let pairs = [(a, b), (c - a, b + d)];
            let exact: BigInt = pairs.iter().map(|&(x, y)| BigInt::new(x) * y).sum();
            let expected: f64 = exact.to_string().parse().unwrap();
            let found = i64::sum_of_products(&pairs).rounded();
            assert!((found - expected).abs() <= expected.abs() * f64::EPSILON);
        }
    }
}
