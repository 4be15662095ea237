use super::factorize::factorize;
use super::sieve::Sieve;
use crate::numbers::integer::{Integer, from_word};

/// The divisors of `n` in order, at the cost of [`factorize`] and a sort. Panics as that does.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(divisors(12), [1, 2, 3, 4, 6, 12]);
/// ```
#[track_caller]
pub fn divisors<T: Integer>(n: T) -> Vec<T> {
    let mut divisors = vec![from_word::<T>(1)];
    for (prime, exponent) in factorize(n) {
        for i in 0..divisors.len() * exponent as usize {
            divisors.push(divisors[i] * prime);
        }
    }
    divisors.sort_unstable();
    divisors
}

/// How many numbers in `1..=n` are coprime to `n`, at the cost of [`factorize`]. Panics as that
/// does.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(totient(12), 4);
/// assert_eq!(totient_table(6), [0, 1, 1, 2, 2, 4, 2]);
/// ```
#[track_caller]
pub fn totient<T: Integer>(n: T) -> T {
    factorize(n).iter().fold(n, |count, &(prime, _)| count - count / prime)
}

/// The Möbius function: 0 if a square divides `n`, or else -1 to the number of its primes. At the
/// cost of [`factorize`]. Panics as that does.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(mobius(30), -1);
/// assert_eq!(mobius_table(6), [0, 1, -1, -1, 0, -1, 1]);
/// ```
#[track_caller]
pub fn mobius<T: Integer>(n: T) -> i64 {
    factorize(n).iter().map(|&(_, exponent)| if exponent > 1 { 0 } else { -1 }).product()
}

/// [`totient`] of `0..=limit`, with 0 for 0, in O(limit). Panics unless `limit` is below 2^32.
#[track_caller]
pub fn totient_table(limit: usize) -> Vec<usize> {
    multiplicative_table(limit, |rest, prime, repeats| {
        rest * if repeats { prime } else { prime - 1 }
    })
}

/// [`mobius`] of `0..=limit`, with 0 for 0, in O(limit). Panics unless `limit` is below 2^32.
#[track_caller]
pub fn mobius_table(limit: usize) -> Vec<i64> {
    multiplicative_table(limit, |rest: i64, _, repeats| if repeats { 0 } else { -rest })
}

/// `step` gets the value without a number's least prime, that prime, and whether it divides twice.
#[track_caller]
fn multiplicative_table<T: Copy + From<u8>>(
    limit: usize,
    step: impl Fn(T, usize, bool) -> T,
) -> Vec<T> {
    let sieve = Sieve::new(limit);
    let mut table = vec![T::from(1); limit + 1];
    table[0] = T::from(0);
    for n in 2..=limit {
        let prime = sieve.least_factor(n);
        let rest = n / prime;
        table[n] = step(table[rest], prime, sieve.least_factor(rest) == prime);
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::gcd;
    use crate::numbers::testing::assert_panics;

    #[test]
    fn all_match_their_definitions() {
        let (totients, signs) = (totient_table(400), mobius_table(400));
        for n in 1..=400 {
            assert_eq!(divisors(n), Vec::from_iter((1..=n).filter(|d| n % d == 0)));
            let coprime = (1..=n).filter(|&k| gcd(k, n) == 1).count();
            assert_eq!([totient(n), totients[n]], [coprime; 2]);
            assert_eq!(divisors(n).into_iter().map(mobius).sum::<i64>(), (n == 1).into());
            assert_eq!(signs[n], mobius(n));
        }
        assert_eq!((totient_table(0), mobius_table(1)), (vec![0], vec![0, 1]));
        assert_eq!(divisors(u64::MAX).len(), 128);
        assert_panics("the number 0", || divisors(0));
    }
}
