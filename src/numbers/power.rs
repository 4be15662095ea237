use super::integer::{Integer, from_word, to_word};
use super::kernels::Divisor;

/// Exponentiation by squaring. It computes no higher power than the result, which could overflow.
pub(crate) fn power<T>(one: T, mut base: T, mut exponent: u128, times: impl Fn(&T, &T) -> T) -> T {
    let mut result = one;
    loop {
        if exponent & 1 == 1 {
            result = times(&result, &base);
        }
        exponent >>= 1;
        if exponent == 0 {
            return result;
        }
        base = times(&base, &base);
    }
}

/// `x` modulo a positive number, never negative.
pub(super) fn residue<T: Integer>(x: T, modulus: u64) -> u64 {
    let size = x.magnitude();
    let rest = if size < modulus.into() { size } else { size % u128::from(modulus) } as u64;
    if x < T::ZERO && rest > 0 { modulus - rest } else { rest }
}

/// `x` to the power `n`, modulo `m`: a number in `0..m`. O(log n).
///
/// Panics if `n` is negative or `m` is not in `1..2^64`.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(pow_mod(2, 10, 1000), 24);
/// assert_eq!(pow_mod(-2, 3, 10), 2);
/// ```
#[track_caller]
pub fn pow_mod<T: Integer, E: Integer>(x: T, n: E, m: T) -> T {
    let modulus = to_word("modulus", m, 1, 64);
    assert!(n >= E::ZERO, "the exponent {} is negative", n);
    let divisor = Divisor::new(modulus);
    from_word(power(1 % modulus, residue(x, modulus), n.magnitude(), |&a, &b| divisor.times(a, b)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::{any_i64, assert_panics};
    use crate::random::Rng;

    #[test]
    fn matches_repeated_multiplication() {
        let mut rng = Rng::new(1);
        for _ in 0..2000 {
            let (x, n, m) = (any_i64(&mut rng), rng.below(20), any_i64(&mut rng).max(1));
            let wide = i128::from(m);
            let product = (0..n).fold(1 % wide, |p, _| (p * i128::from(x)).rem_euclid(wide));
            assert_eq!(i128::from(pow_mod(x, n, m)), product);
        }
        let prime = u64::MAX - 58;
        assert_eq!(pow_mod(u64::MAX, prime - 1, prime), 1);
    }

    #[test]
    fn misuse_is_named() {
        assert_panics("the modulus 0", || pow_mod(1, 1, 0));
        assert_panics("the modulus 18446744073709551616", || pow_mod(1, 1, 1u128 << 64));
        assert_panics("the exponent -1 is negative", || pow_mod(1, -1, 2));
    }
}
