//! Sums of multiplicative functions, from sums over the primes up to each quotient of n.
//!
//! Those come from a sieve of Eratosthenes that keeps only the sums (Lucy's method). Every other
//! number is then reached by a search over all of its primes but the greatest.

use std::ops::{Add, Mul, Sub};

use super::quotients::quotient;
use crate::numbers::integer::{Integer, to_word};
use crate::numbers::{Sieve, isqrt};

/// The sums of a completely multiplicative function, such as 1 or x, over the primes up to each
/// `n / k`. See [`multiplicative_sum`] for an example.
#[derive(Clone, Debug)]
pub struct PrimeSums<T> {
    n: u64,
    /// Up to each v, and up to each n / k, for v and k up to the root of n.
    small: Vec<T>,
    large: Vec<T>,
}

impl<T: Copy + Sub<Output = T> + Mul<Output = T>> PrimeSums<T> {
    /// `prefix(v)` sums the function over all of `1..=v`. O(n^(3/4) / log n) time and O(n^(1/2))
    /// memory. Panics unless `n` is in `0..2^53`.
    #[track_caller]
    pub fn new(n: impl Integer, prefix: impl Fn(u64) -> T) -> Self {
        let n = to_word("limit", n, 0, 53);
        let root = isqrt(n);
        let one = prefix(1);
        let from_two = |v: u64| prefix(v.max(1)) - one;
        let small = (0..=root).map(from_two).collect();
        let large = (0..=root).map(|k| from_two(n / k.max(1))).collect();
        let mut sums = PrimeSums { n, small, large };
        Sieve::new(root as usize).primes().iter().for_each(|&prime| sums.sieve(prime));
        sums
    }

    /// The sum over the primes up to `limit`, in O(1). Panics unless that is `n / k` for some `k`.
    #[track_caller]
    pub fn up_to(&self, limit: impl Integer) -> T {
        let limit = to_word("limit", limit, 0, 53);
        if limit < self.small.len() as u64 {
            return self.small[limit as usize];
        }
        let k = self.n / limit;
        assert!(k > 0 && self.n / k == limit, "{} is no quotient of {}", limit, self.n);
        self.large[k as usize]
    }

    /// Takes out the composites whose least factor is `prime`.
    fn sieve(&mut self, prime: usize) {
        let PrimeSums { n, small, large } = self;
        let root = small.len() - 1;
        let lesser = small[prime - 1];
        let value = small[prime] - lesser;
        let lost = |cofactors: T| value * (cofactors - lesser);
        let subtract = |sums: &mut [T], part: T| sums.iter_mut().for_each(|sum| *sum = *sum - part);
        let rest = *n / prime as u64;
        let end = (rest / prime as u64).min(root as u64) as usize + 1;
        let near = end.min(root / prime + 1);
        for k in 1..near {
            large[k] = large[k] - lost(large[k * prime]);
        }
        // Further on, long runs of k share their quotient.
        let mut far = (4 * isqrt(rest) as usize).clamp(near, end);
        for (k, sum) in (near..far).zip(&mut large[near..]) {
            *sum = *sum - lost(small[quotient(rest, k as u64)]);
        }
        while far < end {
            let shared = quotient(rest, far as u64);
            let next = end.min(quotient(rest, shared as u64) + 1);
            subtract(&mut large[far..next], lost(small[shared]));
            far = next;
        }
        for shared in (prime..root / prime + 1).rev() {
            let part = lost(small[shared]);
            subtract(&mut small[shared * prime..((shared + 1) * prime).min(root + 1)], part);
        }
    }
}

/// The sum of a multiplicative function over `1..=n`. `at_power(p, e)` is its value at p^e, and
/// `over_primes(v)` its sum over the primes up to `v`, which is a quotient of `n`.
///
/// It takes about n^(3/4) / log n steps up to 10^13, and O(n^(1/2)) memory. Panics unless `n` is in
/// `0..2^53`.
///
/// ```
/// # use goishi::contest::*;
/// let counts = PrimeSums::new(100, |v| v);
/// let sums = PrimeSums::new(100, |v| v * (v + 1) / 2);
/// assert_eq!((counts.up_to(50), sums.up_to(100)), (15, 1060));
/// let over_primes = |v| sums.up_to(v) - counts.up_to(v);
/// let totients = multiplicative_sum(100, over_primes, |p, e| p.pow(e - 1) * (p - 1));
/// assert_eq!(totients, 3044);
/// ```
#[track_caller]
pub fn multiplicative_sum<T>(
    n: impl Integer,
    over_primes: impl Fn(u64) -> T,
    at_power: impl Fn(u64, u32) -> T,
) -> T
where
    T: Copy + From<u8> + Add<Output = T> + Sub<Output = T> + Mul<Output = T>,
{
    let n = to_word("limit", n, 0, 53);
    if n == 0 {
        return T::from(0);
    }
    let root = isqrt(n);
    let small: Vec<T> = (0..=root).map(|v| over_primes(v.max(1))).collect();
    let up_to = |v: u64| if v <= root { small[v as usize] } else { over_primes(v) };
    // Exact below 2^53, and faster than a division of integers.
    let divide = |a: u64, b: u64| (a as i64 as f64 / b as i64 as f64) as i64 as u64;
    let sieve = Sieve::new(root as usize);
    let primes: Vec<u64> = sieve.primes().iter().map(|&p| p as u64).collect();
    let values: Vec<T> = primes.iter().map(|&p| at_power(p, 1)).collect();
    // Over the first so many primes p: the values of p^2, and of p q for the primes q up to p.
    let mut before = vec![(T::from(0), T::from(0))];
    for (i, &p) in primes.iter().enumerate() {
        before.push((before[i].0 + at_power(p, 2), before[i].1 + values[i] * up_to(p)));
    }
    let mut total = T::from(1) + up_to(n);
    // A number's value, the room that it leaves for a factor, and the first prime of that factor.
    let mut pending = vec![(T::from(1), n, 0)];
    while let Some((value, room, first)) = pending.pop() {
        // The factors p q and p^2, and then those with a higher power of p.
        let mut sum = T::from(0);
        let mut end = first;
        while end < primes.len() && primes[end] * primes[end] <= room {
            sum = sum + values[end] * up_to(divide(room, primes[end]));
            end += 1;
        }
        sum = sum + (before[end].0 - before[first].0) - (before[end].1 - before[first].1);
        for (i, &p) in primes.iter().enumerate().skip(first) {
            let mut rest = divide(room, p);
            if rest < p * p {
                break;
            }
            let mut exponent = 1;
            while rest >= p * p {
                pending.push((value * at_power(p, exponent), rest, i + 1));
                rest = divide(rest, p);
                exponent += 1;
                sum = sum
                    + at_power(p, exponent) * (up_to(rest) - up_to(p))
                    + at_power(p, exponent + 1);
            }
        }
        total = total + value * sum;
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;

    #[test]
    fn sums_match_a_sieve() {
        let sieve = Sieve::new(10_000);
        let at_power = |p: u64, e: u32| 5 * i64::from(e) - p as i64 - 2;
        let value =
            |n: u64| sieve.factorize(n).iter().map(|&(p, e)| at_power(p, e)).product::<i64>();
        for n in (0..130).chain([960, 961, 2401, 10_000]) {
            let counts = PrimeSums::new(n, |v| v as i64);
            let sums = PrimeSums::new(n, |v| (v * (v + 1) / 2) as i64);
            for limit in (1..20).map(|k| n / k) {
                let primes = sieve.primes().iter().take_while(|&&p| p as u64 <= limit);
                assert_eq!(sums.up_to(limit), primes.sum::<usize>() as i64);
            }
            let found = multiplicative_sum(n, |v| 3 * counts.up_to(v) - sums.up_to(v), at_power);
            assert_eq!(found, (1..=n).map(value).sum());
        }
        // OEIS A046731.
        assert_eq!(
            PrimeSums::new(10_000_000, |v| v * (v + 1) / 2).up_to(10_000_000),
            3_203_324_994_356
        );
        assert_panics("60 is no quotient of 100", || PrimeSums::new(100, |v| v).up_to(60));
    }
}
