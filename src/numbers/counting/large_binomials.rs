//! Binomial coefficients modulo each prime power, joined by the Chinese remainder theorem.
//!
//! n! is its factors that are coprime to p, which repeat modulo the power, times p^(n / p) (n /
//! p)!.

use crate::numbers::integer::{Integer, to_word};
use crate::numbers::{Modular, Modulus, factorize, inv_mod};

/// Binomial coefficients of numbers up to 2^64, for any modulus whose prime powers are small. `T`
/// is a modular integer.
///
/// ```
/// # use goishi::contest::*;
/// ModInt::set_modulus(1000);
/// let table = LargeBinomials::<ModInt>::new();
/// assert_eq!(table.choose(20, 10).val(), 756);
/// assert_eq!(table.choose(10u64.pow(18) + 3, 2).val(), 3);
/// ```
#[derive(Clone, Debug)]
pub struct LargeBinomials<T> {
    /// Each with the number that is 1 modulo it, and 0 modulo the others.
    parts: Vec<(PrimePower, T)>,
}

impl<M: Modulus> LargeBinomials<Modular<M>> {
    /// The tables, in time and memory linear in the prime powers of the modulus. Panics if one of
    /// them is 2^25 or more.
    #[allow(clippy::new_without_default)]
    #[track_caller]
    pub fn new() -> Self {
        let mut parts = Vec::new();
        for (prime, exponent) in factorize(u64::from(M::get())) {
            let power = to_word("prime power", prime.pow(exponent), 1, 25);
            let others = u64::from(M::get()) / power;
            let unit = Modular::from(others * inv_mod(others, power));
            parts.push((PrimePower::new(prime, exponent), unit));
        }
        LargeBinomials { parts }
    }

    /// The number of sets of `k` out of `n` things: 0 unless `0 <= k <= n`. O(log n) for each prime
    /// of the modulus.
    #[track_caller]
    pub fn choose<N: Integer, K: Integer>(&self, n: N, k: K) -> Modular<M> {
        if n < N::ZERO || k < K::ZERO || k.magnitude() > n.magnitude() {
            return Modular::ZERO;
        }
        let n = to_word("number", n, 0, 64);
        self.parts.iter().map(|(part, unit)| unit * part.choose(n, k.magnitude() as u64)).sum()
    }
}

#[derive(Clone, Debug)]
struct PrimePower {
    prime: Barrett,
    exponent: u32,
    power: Barrett,
    /// The product of the numbers up to each that are coprime to the prime.
    factorials: Vec<u32>,
}

impl PrimePower {
    fn new(prime: u64, exponent: u32) -> Self {
        let power = Barrett::new(prime.pow(exponent));
        let prime = Barrett::new(prime);
        let mut factorials = vec![1; power.divisor as usize];
        for i in 1..factorials.len() {
            let factor = if prime.div_rem(i as u64).1 == 0 { 1 } else { i as u64 };
            factorials[i] = power.div_rem(u64::from(factorials[i - 1]) * factor).1 as u32;
        }
        PrimePower { prime, exponent, power, factorials }
    }

    fn choose(&self, n: u64, k: u64) -> u64 {
        let times = |a: u64, b: u64| self.power.div_rem(a * b).1;
        let factorial = |n: u64| u64::from(self.factorials[n as usize]);
        let mut sizes = [n, k, n - k];
        let mut units = [1; 3];
        let mut periods = 0;
        let mut primes = 0;
        while sizes[0] > 0 {
            for (size, unit) in sizes.iter_mut().zip(&mut units) {
                let (whole, rest) = self.power.div_rem(*size);
                periods ^= whole;
                *unit = times(*unit, factorial(rest));
                *size = self.prime.div_rem(*size).0;
            }
            primes += (sizes[0] - sizes[1] - sizes[2]) as u32;
            if primes >= self.exponent {
                return 0;
            }
        }
        // A whole period gives 1 or -1, so only the parity of their number counts.
        let sign = if periods % 2 == 1 { factorial(self.power.divisor - 1) } else { 1 };
        let inverse = inv_mod(times(units[1], units[2]), self.power.divisor);
        times(times(units[0], sign), inverse) * self.prime.divisor.pow(primes)
    }
}

/// Division by a number that stays the same.
#[derive(Clone, Copy, Debug)]
struct Barrett {
    divisor: u64,
    reciprocal: u64,
}

impl Barrett {
    fn new(divisor: u64) -> Self {
        Barrett { divisor, reciprocal: u64::MAX / divisor }
    }

    #[inline]
    fn div_rem(self, x: u64) -> (u64, u64) {
        // An even divisor is a power of two here.
        if self.divisor % 2 == 0 {
            return (x >> self.divisor.trailing_zeros(), x & (self.divisor - 1));
        }
        let guess = ((u128::from(x) * u128::from(self.reciprocal)) >> 64) as u64;
        let quotient = guess + u64::from(x - guess * self.divisor >= self.divisor);
        (quotient, x - quotient * self.divisor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::numbers::{ModInt998244353, StaticModInt};

    fn check<const M: u32>() {
        let table = LargeBinomials::<StaticModInt<M>>::new();
        let mut row = [Modular::ZERO; 60];
        row[0] = Modular::ONE;
        for n in 0..59 {
            assert_eq!(std::array::from_fn(|k| table.choose(n, k)), row);
            (1..row.len()).rev().for_each(|k| row[k] += row[k - 1]);
        }
        let n = u128::from(u64::MAX);
        assert_eq!(table.choose(n, n - 2), Modular::new(n * (n - 1) / 2));
        assert!(table.choose(-1, 0).is_zero() && table.choose(3, -1).is_zero());
    }

    #[test]
    fn matches_pascals_triangle() {
        check::<1>();
        check::<4>();
        check::<{ 2 * 7 * 101 }>();
        check::<{ 32 * 27 * 25 }>();
        assert_panics("998244353 is not", || LargeBinomials::<ModInt998244353>::new().parts);
    }
}
