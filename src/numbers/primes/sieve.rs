use crate::numbers::integer::{Integer, from_word, to_word};

/// The primes up to a limit, and the least prime factor of every number up to it.
///
/// ```
/// # use goishi::contest::*;
/// let sieve = Sieve::new(12);
/// assert_eq!(sieve.primes(), [2, 3, 5, 7, 11]);
/// assert!(!sieve.is_prime(9));
/// assert_eq!(sieve.factorize(12), [(2, 2), (3, 1)]);
/// ```
#[derive(Clone, Debug)]
pub struct Sieve {
    /// The least prime factor of each odd composite n, at n / 2; otherwise 0.
    least: Vec<u16>,
    primes: Vec<usize>,
    limit: usize,
}

impl Sieve {
    /// Sieves `0..=limit` in O(limit) time, with a byte a number besides the list of primes.
    /// Panics unless `limit` is below 2^32.
    #[track_caller]
    pub fn new(limit: usize) -> Self {
        to_word("limit", limit, 0, 32);
        let mut least = vec![0; limit / 2 + 1];
        let mut primes = if limit < 2 { vec![] } else { vec![2] };
        for n in (3..=limit).step_by(2) {
            let mut factor = usize::from(least[n / 2]);
            if factor == 0 {
                primes.push(n);
                factor = n;
            }
            // Each composite is marked once, by its least prime.
            let fits = |&&p: &&usize| p <= factor && p as u64 * n as u64 <= limit as u64;
            for &p in primes[1..].iter().take_while(fits) {
                least[p * n / 2] = p as u16;
            }
        }
        Sieve { least, primes, limit }
    }

    /// The primes up to the limit, in order.
    pub fn primes(&self) -> &[usize] {
        &self.primes
    }

    /// Whether `n` is prime, in O(1). Panics if `n` is above the limit.
    #[track_caller]
    pub fn is_prime<T: Integer>(&self, n: T) -> bool {
        let n = to_word("number", n.max(T::ZERO), 0, 32) as usize;
        self.least_factor(n) == n && n > 1
    }

    /// The primes of `n` in order, each with its exponent, in O(log n). Panics unless `n` is in
    /// `1..=limit`.
    #[track_caller]
    pub fn factorize<T: Integer>(&self, n: T) -> Vec<(T, u32)> {
        let mut n = to_word("number", n, 1, 32) as usize;
        let mut factors = Vec::new();
        while n > 1 {
            let prime = self.least_factor(n);
            tally(&mut factors, from_word(prime as u64));
            n /= prime;
        }
        factors
    }

    #[track_caller]
    pub(crate) fn least_factor(&self, n: usize) -> usize {
        assert!(n <= self.limit, "{} is beyond the sieve, which ends at {}", n, self.limit);
        match (n % 2, self.least[n / 2]) {
            (0, _) => 2,
            (_, 0) => n,
            (_, prime) => prime.into(),
        }
    }
}

/// Adds the next of a sorted run of primes to their exponents.
pub(super) fn tally<T: PartialEq>(factors: &mut Vec<(T, u32)>, prime: T) {
    match factors.last_mut() {
        Some((last, exponent)) if *last == prime => *exponent += 1,
        _ => factors.push((prime, 1)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;

    #[test]
    fn matches_trial_division() {
        let is_prime = |&n: &usize| n > 1 && (2..n).all(|d| n % d != 0);
        for limit in (0..50).chain([961, 2000]) {
            let sieve = Sieve::new(limit);
            assert_eq!(sieve.primes(), (0..=limit).filter(is_prime).collect::<Vec<_>>());
            assert!((0..=limit).all(|n| sieve.is_prime(n) == is_prime(&n)));
            for n in 1..=limit {
                let factors = sieve.factorize(n);
                assert!(factors.iter().all(|(p, e)| is_prime(p) && *e > 0));
                assert!(factors.windows(2).all(|pair| pair[0].0 < pair[1].0));
                assert_eq!(factors.iter().map(|&(p, e)| p.pow(e)).product::<usize>(), n);
            }
        }
        assert_eq!(Sieve::new(1_000_000).primes().len(), 78_498);
    }

    #[test]
    fn misuse_is_named() {
        assert_panics("11 is beyond the sieve", || Sieve::new(10).is_prime(11));
        assert_panics("12 is beyond the sieve", || Sieve::new(10).factorize(12));
        assert_panics("the number 0", || Sieve::new(10).factorize(0));
    }
}
