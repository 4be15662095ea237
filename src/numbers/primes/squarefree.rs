//! Counting squarefree numbers: the sum of mobius(d) (n / d^2).
//!
//! An odd d and its double are taken together, so only odd numbers appear. The d up to about
//! n^(2/5) are sieved. The larger ones share few quotients, and need only sums of `mobius`, which
//! follow from the smaller sums: those up to x / k, over all odd k, add up to 1.

use crate::numbers::integer::{Integer, from_word, to_word};
use crate::numbers::{iroot, isqrt};

/// How many numbers in `1..=n` no square above 1 divides, in about O(n^(2/5)) time and memory.
/// Panics unless `n` is in `0..2^64`.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(count_squarefree(10), 7);
/// ```
#[track_caller]
pub fn count_squarefree<T: Integer>(n: T) -> T {
    let n = to_word("limit", n, 0, 64);
    let quotients = (2 * iroot(n, 5)).min(isqrt(n)).max(1) as usize;
    let limit = isqrt(n / quotients as u64) as u32;
    let signs = odd_mobius(limit as usize);
    // Entry i sums the first i signs. The sums stay within a few square roots of the limit.
    let mut sums = vec![0i16; signs.len() + 1];
    let mut count = 0i128;
    for (i, &sign) in signs.iter().enumerate() {
        sums[i + 1] = sums[i] + i16::from(sign);
        let multiples = n / (2 * i as u64 + 1).pow(2);
        count += i128::from(sign) * i128::from(multiples - multiples / 4);
    }
    let odd_up_to = |x: u32| x - x / 2;
    let small_sum = |x: u32| i64::from(sums[odd_up_to(x) as usize]);
    // Entry i sums up to sqrt(n / i).
    let mut large_sums = vec![0; quotients];
    for i in (1..quotients).rev().filter(|i| i % 4 != 0) {
        let x = isqrt(n / i as u64) as u32;
        let root = isqrt(x);
        let mut sum = 1 + small_sum(root) * i64::from(odd_up_to(root)) - i64::from(odd_up_to(x));
        for (half, &sign) in signs[..odd_up_to(root) as usize].iter().enumerate().skip(1) {
            let k = 2 * half + 1;
            let part = x / k as u32;
            sum -= if part <= limit { small_sum(part) } else { large_sums[i * k * k] };
            sum -= i64::from(sign) * i64::from(odd_up_to(part));
        }
        large_sums[i] = sum;
        count += i128::from(sum - small_sum(limit));
    }
    from_word(count as u64)
}

/// `mobius` of 1, 3, 5 and so on, up to `limit`.
fn odd_mobius(limit: usize) -> Vec<i8> {
    const UNTOUCHED: i8 = 2;
    let mut signs = vec![UNTOUCHED; limit - limit / 2];
    for half in 0..signs.len() {
        let n = 2 * half + 1;
        if n == 1 {
            signs[half] = 1;
        } else if signs[half] == UNTOUCHED {
            signs[half..].iter_mut().step_by(n).for_each(|sign| *sign = -sign.signum());
            if n <= limit / n {
                signs[n * n / 2..].iter_mut().step_by(n * n).for_each(|sign| *sign = 0);
            }
        }
    }
    signs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::mobius_table;

    #[test]
    fn counts_match_the_table() {
        let mut count = 0;
        for (n, sign) in mobius_table(40_000).into_iter().enumerate() {
            count += usize::from(sign != 0);
            assert!(n > 600 && n % 97 != 0 || count_squarefree(n) == count, "{n}");
        }
        // OEIS A071172.
        assert_eq!(count_squarefree(10u64.pow(11)), 60_792_710_280);
    }
}
