use super::primality::{SMALL_PRIMES, is_prime};
use super::sieve::tally;
use crate::numbers::gcd;
use crate::numbers::integer::{Integer, from_word, to_word};
use crate::numbers::kernels::Montgomery;

/// The primes of `n` in order, each with its exponent. About n^(1/4) steps: near a millisecond
/// for the hardest `u64`. Panics unless `n` is in `1..2^64`.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(factorize(360), [(2, 3), (3, 2), (5, 1)]);
/// assert_eq!(factorize(1), []);
/// ```
#[track_caller]
pub fn factorize<T: Integer>(n: T) -> Vec<(T, u32)> {
    let mut primes = Vec::new();
    let mut pending = vec![to_word("number", n, 1, 64)];
    while let Some(n) = pending.pop() {
        if is_prime(n) {
            primes.insert(primes.partition_point(|&p| p < n), n);
        } else if n > 1 {
            let divisor = proper_divisor(n);
            pending.extend_from_slice(&[divisor, n / divisor]);
        }
    }
    let mut factors = Vec::new();
    primes.into_iter().for_each(|prime| tally(&mut factors, from_word(prime)));
    factors
}

fn proper_divisor(composite: u64) -> u64 {
    let small = SMALL_PRIMES.iter().copied().find(|&p| composite % p == 0);
    let found = small.or_else(|| (1..composite).find_map(|shift| rho(composite, shift)));
    found.expect("a composite has a divisor")
}

/// Pollard's rho on x -> x^2 - shift, with Brent's cycle search and one gcd for a batch of steps.
fn rho(n: u64, shift: u64) -> Option<u64> {
    const FIRST_LAP: u64 = 16;
    const LONGEST_BATCH: u64 = 512;
    let ring = Montgomery::new(n);
    let step = |x| ring.minus(ring.times(x, x), shift);
    let mut hare = shift;
    let mut lap = FIRST_LAP;
    loop {
        let tortoise = hare;
        let batch = lap.min(LONGEST_BATCH);
        for _ in 0..lap / batch {
            let start = hare;
            let mut product = 1;
            for _ in 0..batch {
                hare = step(hare);
                product = ring.times(product, ring.minus(hare, tortoise));
            }
            let mut divisor = gcd(product, n);
            if divisor == n {
                // The batch met every prime: take it again, a step at a time.
                let again = std::iter::successors(Some(step(start)), |&x| Some(step(x)));
                divisor = again.map(|x| gcd(ring.minus(x, tortoise), n)).find(|&d| d > 1)?;
            }
            if divisor > 1 {
                return Some(divisor).filter(|&d| d < n);
            }
        }
        lap *= 2;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::Sieve;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn small_numbers_match_the_sieve() {
        let sieve = Sieve::new(20_000);
        for n in 1..=20_000 {
            assert_eq!(is_prime(n), sieve.is_prime(n));
            assert_eq!(factorize(n), sieve.factorize(n));
        }
        assert!(!is_prime(0));
    }

    #[test]
    fn products_of_known_primes_come_apart() {
        let (sieve, mut rng) = (Sieve::new(100_000), Rng::new(1));
        for _ in 0..300 {
            let (mut n, mut factors) = (1u64, std::collections::BTreeMap::new());
            let pool = sieve.primes().len() >> rng.below(10);
            loop {
                let prime = sieve.primes()[rng.below(pool)] as u64;
                let Some(larger) = n.checked_mul(prime) else { break };
                *factors.entry(prime).or_insert(0) += 1;
                n = larger;
            }
            assert_eq!(factorize(n), Vec::from_iter(factors));
        }
    }

    #[test]
    fn the_top_of_the_range() {
        assert!((u64::MAX - 80..=u64::MAX).filter(|&n| is_prime(n)).eq([u64::MAX - 58]));
        let (p, q) = (4_294_967_279u64, 4_294_967_291);
        assert_eq!(factorize(p * q), [(p, 1), (q, 1)]);
        assert_eq!(factorize(q * q), [(q, 2)]);
        assert_eq!(factorize(1u64 << 63), [(2, 63)]);
        assert_eq!(factorize(u64::MAX), [3, 5, 17, 257, 641, 65537, 6700417].map(|p| (p, 1)));
        assert_panics("the number 0 is not in 1..2^64", || factorize(0));
    }
}
