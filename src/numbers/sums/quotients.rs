use std::ops::Range;

use crate::numbers::integer::{Integer, from_word, to_word};
use crate::numbers::isqrt;

/// Each value of `n / d` for `d` in `1..=n`, from the greatest down, with the range of the `d` that
/// give it. There are at most 2 sqrt(n), and each takes O(1).
///
/// Panics unless `n` is in `0..2^62` and `n + 1` fits the type.
///
/// ```
/// # use goishi::contest::*;
/// assert!(quotient_blocks(8).eq([(8, 1..2), (4, 2..3), (2, 3..5), (1, 5..9)]));
/// ```
#[track_caller]
pub fn quotient_blocks<T: Integer>(
    n: T,
) -> impl DoubleEndedIterator<Item = (T, Range<T>)> + ExactSizeIterator {
    assert!(n < T::MAX, "the last range would end at {} + 1, which overflows", n);
    let n = to_word("number", n, 0, 62);
    // Up to the root, each divisor has a quotient of its own. Beyond it, no quotient is left out.
    let root = isqrt(n);
    let count = root + n / (root + 1);
    (0..count as usize).map(move |i| {
        let i = i as u64;
        let (quotient, before, last) = if i < root {
            (n / (i + 1), i, i + 1)
        } else {
            (count - i, n / (count - i + 1), n / (count - i))
        };
        (from_word(quotient), from_word(before + 1)..from_word(last + 1))
    })
}

/// Exact for n below 2^53 and a quotient below 2^32, and faster than a division of integers.
pub(crate) fn quotient(n: u64, divisor: u64) -> usize {
    (n as i64 as f64 / divisor as i64 as f64) as u32 as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;

    #[test]
    fn blocks_match_the_divisions() {
        for n in 0..255u8 {
            let pairs = quotient_blocks(n).flat_map(|(q, range)| range.map(move |d| (d, q)));
            assert!(pairs.eq((1..=n).map(|d| (d, n / d))));
            let mut quotients = Vec::from_iter((1..=n).map(|d| n / d));
            quotients.dedup();
            assert_eq!(quotient_blocks(n).len(), quotients.len());
        }
        assert_panics("255 + 1", || quotient_blocks(255u8).len());
    }
}
