use crate::numbers::integer::{Integer, from_word, to_word};
use crate::numbers::isqrt;
use crate::numbers::kernels::wrapping_inverse;
use crate::numbers::sums::quotients::quotient;

/// The number of primes up to `n`, in O(n^(3/4) / log n) time and O(n^(1/2)) memory. Panics unless
/// `n` is in `0..2^53`.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(count_primes(100), 25);
/// ```
#[track_caller]
pub fn count_primes<T: Integer>(n: T) -> T {
    from_word(count_up_to(to_word("limit", n, 0, 53)))
}

fn count_up_to(n: u64) -> u64 {
    if n < 3 {
        return n / 2;
    }
    // A sieve of Eratosthenes on the odd numbers from 3, which keeps only counts: how many are left
    // up to each odd v <= sqrt(n), and up to n / k for 1 and each k <= sqrt(n) that is itself left.
    let root = isqrt(n) as usize;
    let mut small: Vec<u32> = (0..=slot(root) as u32).collect();
    let mut rough: Vec<usize> = (1..=root).step_by(2).collect();
    let mut large: Vec<u64> = rough.iter().map(|&k| (n / k as u64 - 1) / 2).collect();
    // The sieving primes leave `rough` but stay in the counts.
    let mut sieved = 0;
    while let Some(&p) = rough.get(1).filter(|&&p| p <= root / p) {
        let is_multiple = multiple_test(p);
        let mut kept = 0;
        for i in 0..rough.len() {
            let k = rough[i];
            if !is_multiple(k) {
                let up_to_quotient = match k.checked_mul(p).filter(|&kp| kp <= root) {
                    Some(kp) => large[(small[slot(kp)] - sieved) as usize],
                    None => small[slot(quotient(n, k as u64 * p as u64))].into(),
                };
                large[kept] = large[i] - (up_to_quotient - u64::from(sieved));
                rough[kept] = k;
                kept += 1;
            }
        }
        rough.truncate(kept);
        // The v from p * q up to p * (q + 2) all lose the same number.
        let mut end = small.len();
        for q in (p..root / p + 1).step_by(2).rev() {
            let lost = small[slot(q)] - sieved;
            small[slot(p * q)..end].iter_mut().for_each(|count| *count -= lost);
            end = slot(p * q);
        }
        sieved += 1;
    }
    // Now `small` counts odd primes, and what is left has two or three primes above n^(1/4).
    let primes = &rough[1..];
    // The one is for the prime 2.
    let mut count = large[0] + 1;
    for (i, &p) in primes.iter().enumerate() {
        let limit = n / p as u64;
        let lesser_primes = sieved + i as u32;
        count -= large[i + 1] - u64::from(lesser_primes);
        // Each p * q * r with q > p and r >= p is taken off again in the turn of q.
        let greatest = limit / p as u64;
        for &q in primes[i + 1..].iter().take_while(|&&q| q as u64 <= greatest) {
            count += u64::from(small[slot(quotient(limit, q as u64))] - lesser_primes);
        }
    }
    count
}

/// The place of the greatest odd number up to `v`.
fn slot(v: usize) -> usize {
    (v - 1) / 2
}

/// Multiplying by the inverse of an odd number maps its multiples, and nothing else, to small ones.
fn multiple_test(odd: usize) -> impl Fn(usize) -> bool {
    let inverse = wrapping_inverse(odd as u64);
    let greatest = u64::MAX / odd as u64;
    move |k| (k as u64).wrapping_mul(inverse) <= greatest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::Sieve;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn counts_match_the_sieve() {
        let sieve = Sieve::new(300_000);
        let mut rng = Rng::new(1);
        let powers = [7 * 7 * 7 * 7, 11 * 11 * 11 * 11, 37 * 37 * 37, 37 * 37 * 41, 541 * 541];
        let edges = powers.into_iter().flat_map(|n| [n - 1, n]);
        for n in (0..1500).chain(edges).chain((0..200).map(|_| rng.below(300_000))) {
            let expected = sieve.primes().partition_point(|&p| p <= n);
            assert_eq!(count_primes(n), expected, "{n}");
        }
        // OEIS A006880.
        assert_eq!(count_primes(1_000_000_000), 50_847_534);
        assert_panics("is not in 0..2^53", || count_primes(1u64 << 53));
    }
}
