//! The Baillie-PSW test: a strong test to base 2, then an extra strong Lucas test. No composite
//! below 2^64 passes both.

use crate::numbers::integer::{Integer, to_word};
use crate::numbers::kernels::Montgomery;

pub(super) const SMALL_PRIMES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
const NEXT_PRIME: u64 = 41;

/// Whether `n` is prime: exactly, in O(log n). Panics unless `n` is below 2^64.
///
/// ```
/// # use goishi::contest::*;
/// assert!(is_prime(998244353) && !is_prime(1));
/// ```
#[track_caller]
pub fn is_prime<T: Integer>(n: T) -> bool {
    n > T::ZERO && is_prime_word(to_word("number", n, 1, 64))
}

fn is_prime_word(n: u64) -> bool {
    if let Some(&p) = SMALL_PRIMES.iter().find(|&&p| n % p == 0) {
        return n == p;
    }
    if n < NEXT_PRIME * NEXT_PRIME {
        return n > 1;
    }
    let ring = Montgomery::new(n);
    passes_strong_test(n, ring, ring.plus(ring.one, ring.one)) && passes_lucas_test(n, ring)
}

fn passes_strong_test(n: u64, ring: Montgomery, base: u64) -> bool {
    let twos = (n - 1).trailing_zeros();
    let x = ring.pow(base, n >> twos);
    let squares = std::iter::successors(Some(x), |&x| Some(ring.times(x, x)));
    x == ring.one || squares.take(twos as usize).any(|x| x == n - ring.one)
}

fn passes_lucas_test(n: u64, ring: Montgomery) -> bool {
    // A square has no symbol of -1, but it reaches a 0 soon: those that pass base 2 are multiples
    // of 1093 or 3511.
    let p = match (3..n).map(|p| (p, jacobi(p * p - 4, n))).find(|&(_, symbol)| symbol < 1) {
        Some((p, -1)) => ring.encode(p),
        _ => return false,
    };
    let two = ring.plus(ring.one, ring.one);
    // `n` is not `u64::MAX`, which 3 divides.
    let twos = (n + 1).trailing_zeros();
    let (v, next) = lucas(ring, p, (n + 1) >> twos);
    // The companion sequence U is zero where 2 V(k + 1) = p V(k).
    let u_is_zero = ring.plus(next, next) == ring.times(p, v);
    let doublings = std::iter::successors(Some(v), |&v| Some(ring.minus(ring.times(v, v), two)));
    u_is_zero && (v == two || v == n - two) || doublings.take(twos as usize - 1).any(|v| v == 0)
}

/// V(k) and V(k + 1), where V(0) = 2, V(1) = p and V(i + 1) = p V(i) - V(i - 1).
pub(crate) fn lucas(ring: Montgomery, p: u64, k: u64) -> (u64, u64) {
    let two = ring.plus(ring.one, ring.one);
    // The same for ever more of the leading bits of `k`.
    let mut pair = [two, p];
    for place in (0..64 - k.leading_zeros()).rev() {
        // An index, since a branch on each bit would be mispredicted half of the time.
        let bit = (k >> place & 1) as usize;
        let between = ring.minus(ring.times(pair[0], pair[1]), p);
        pair[bit] = ring.minus(ring.times(pair[bit], pair[bit]), two);
        pair[1 - bit] = between;
    }
    (pair[0], pair[1])
}

/// The Jacobi symbol for an odd `n`. If `n` is prime, it is -1 where `a` has no square root.
pub(crate) fn jacobi(mut a: u64, mut n: u64) -> i32 {
    // Only the lowest bit counts.
    let mut negations = 0;
    while a > 0 {
        let twos = a.trailing_zeros();
        a >>= twos;
        // Each two negates if n is 3 or 5 modulo 8, and a swap if both are 3 modulo 4.
        negations ^= u64::from(twos) & (n >> 1 ^ n >> 2);
        negations ^= u64::from(a < n) & (a & n) >> 1;
        let lesser = a.min(n);
        a = a.max(n) - lesser;
        n = lesser;
    }
    if n == 1 { 1 - 2 * (negations & 1) as i32 } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::Sieve;
    use crate::random::Rng;

    #[test]
    fn agrees_with_twelve_strong_tests() {
        // The twelve least primes, as bases, expose every composite below 2^64.
        let mut rng = Rng::new(1);
        for _ in 0..10_000 {
            let n = (rng.next_u64() >> rng.below(50)).max(41) | 1;
            let ring = Montgomery::new(n);
            let passes = |&base: &u64| passes_strong_test(n, ring, ring.encode(base));
            assert_eq!(is_prime(n), SMALL_PRIMES.iter().all(passes), "{n}");
        }
    }

    #[test]
    fn the_lucas_test_has_its_published_pseudoprimes() {
        // OEIS A217719.
        let sieve = Sieve::new(40_000);
        let differs = |&n: &u64| passes_lucas_test(n, Montgomery::new(n)) != sieve.is_prime(n);
        let found = Vec::from_iter((41..40_000).step_by(2).filter(differs));
        assert_eq!(found, [989, 3239, 5777, 10877, 27971, 29681, 30739, 31631, 39059]);
    }

    #[test]
    fn strong_pseudoprimes_are_composite() {
        // OEIS A014233: the least composites that pass the first 1, 2, ... prime bases.
        let least = [2047u64, 1373653, 25326001, 3215031751, 2152302898747, 3474749660383];
        assert!(!least.into_iter().chain([341550071728321, 3825123056546413051]).any(is_prime));
        assert!(!is_prime(-7) && !is_prime(1093 * 1093) && !is_prime(3511 * 3511));
    }
}
