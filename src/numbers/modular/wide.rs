use super::constant::constant_residue;
use crate::numbers::kernels::Divisor;
use crate::numbers::power::power;
use crate::numbers::{Integer, inv_mod};

/// An integer modulo `M`, for any `M` from 1 to `u64::MAX`, with the operators and the costs of a
/// [`Modular`](super::Modular). It is a type of its own so that the others keep to four bytes.
///
/// ```
/// # use goishi::contest::*;
/// type Hash = StaticModInt64<{ (1 << 61) - 1 }>;
/// const BASE: Hash = Hash::new(1u64 << 40);
/// assert_eq!((BASE * BASE + 1).val(), (1 << 19) + 1);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct StaticModInt64<const M: u64>(u64);

impl<const M: u64> StaticModInt64<M> {
    /// Zero.
    pub const ZERO: Self = Self::new(0);
    /// One.
    pub const ONE: Self = Self::new(1);
    const DIVISOR: Divisor = Divisor::new(M);

    /// The residue of any integer, negative ones included. It may be a constant.
    #[track_caller]
    pub const fn new<T>(value: T) -> Self
    where
        <Option<T> as IntoIterator>::Item: Integer,
    {
        StaticModInt64(constant_residue(value, M))
    }

    /// The modulus.
    pub fn modulus() -> u64 {
        M
    }

    /// The representative in `0..modulus`.
    pub fn val(self) -> u64 {
        self.0
    }

    /// Whether this is zero.
    pub fn is_zero(&self) -> bool {
        self.0 == 0
    }

    /// As [`Modular::pow`](super::Modular::pow).
    #[track_caller]
    pub fn pow<T: Integer>(self, exponent: T) -> Self {
        let base = if exponent < T::ZERO { self.inv() } else { self };
        power(Self::ONE, base, exponent.magnitude(), |&a, &b| a * b)
    }

    /// The inverse, in O(log modulus). Panics unless `self` is coprime to the modulus.
    #[track_caller]
    pub fn inv(self) -> Self {
        StaticModInt64(inv_mod(self.0, M))
    }

    fn plus(self, other: Self) -> Self {
        self.minus(StaticModInt64(M - other.0))
    }

    fn minus(self, other: Self) -> Self {
        let borrowed = if self.0 < other.0 { M } else { 0 };
        StaticModInt64(self.0.wrapping_sub(other.0).wrapping_add(borrowed))
    }

    fn times(self, other: Self) -> Self {
        StaticModInt64(Self::DIVISOR.times(self.0, other.0))
    }
}

impl<T: Integer, const M: u64> From<T> for StaticModInt64<M> {
    fn from(value: T) -> Self {
        Self::new(value)
    }
}

modular_operators!([const M: u64] StaticModInt64<M>);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::gcd;
    use crate::numbers::testing::{any_i64, assert_panics};
    use crate::random::Rng;

    fn check<const M: u64>() {
        let mut rng = Rng::new(1);
        let modulus = u128::from(M);
        for _ in 0..1000 {
            let drawn = [(); 2].map(|_| any_i64(&mut rng));
            let [x, y] = drawn.map(StaticModInt64::<M>::new);
            let [a, b] = drawn.map(|n| i128::from(n).rem_euclid(M.into()) as u128);
            let found = [x + y, x - y, x * y, -x, x.pow(2)].map(|z| u128::from(z.val()));
            let expected = [a + b, a + modulus - b, a * b, modulus - a, a * a];
            assert_eq!(found, expected.map(|n| n % modulus));
            assert!(gcd(y.val(), M) > 1 || x / y * y == x);
        }
    }

    #[test]
    fn agrees_with_wide_arithmetic() {
        check::<1>();
        check::<10>();
        check::<{ (1 << 61) - 1 }>();
        check::<{ (1 << 63) + 1 }>();
        check::<{ u64::MAX }>();
        assert_panics("2 has no inverse modulo 4", || 1 / StaticModInt64::<4>::new(2));
    }
}
