//! Between two suffixes with the longest common prefix, some neighbours in the suffix array are of
//! different texts. They also follow different letters, and over all such neighbours the common
//! prefixes add up to O(n log n). Few need be compared: those that agree in the last eight letters
//! of a prefix that would beat the best so far.

use super::induced_sort::sort_suffixes;
use super::suffixes::{common_bytes, first_word};
use std::ops::Range;

// Reading this many suffixes before comparing any lets the waits for memory overlap.
const BATCH: usize = if cfg!(test) { 3 } else { 128 };

/// The places in `a` and in `b` of a longest substring that they share; `0..0` if it is empty.
/// O(n log n) at worst, and mostly O(n), by a suffix array. Panics on 2³¹ bytes or more.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(longest_common_substring("bandit", "candy"), (1..4, 1..4));
/// ```
#[track_caller]
pub fn longest_common_substring(
    a: impl AsRef<[u8]>,
    b: impl AsRef<[u8]>,
) -> (Range<usize>, Range<usize>) {
    let (a, b) = (a.as_ref(), b.as_ref());
    // A separator that is in neither text, so that no common prefix runs from one into the other.
    let mut is_used = [false; 256];
    a.iter().chain(b).for_each(|&letter| is_used[usize::from(letter)] = true);
    let unused = is_used.iter().position(|&is_used| !is_used);
    // The zeros let eight bytes be read from any start.
    let joined = [a, &[unused.unwrap_or(0) as u8], b, &[0; 8]].concat();
    let end = joined.len() - 8;
    let b_start = a.len() + 1;
    let order = if unused.is_some() {
        sort_suffixes(&joined[..end], 256)
    } else {
        let mut wide: Vec<_> = joined[..end].iter().map(|&letter| u32::from(letter)).collect();
        wide[a.len()] = 256;
        sort_suffixes(&wide, 257)
    };
    let letter_before = |start: usize| {
        if start == 0 || start == b_start { 256 + start } else { usize::from(joined[start - 1]) }
    };
    let mut best = (0..0, 0..0);
    let mut keys = [(0, 0); BATCH + 1];
    for first in (0..order.len()).step_by(BATCH) {
        let batch = &order[first..order.len().min(first + BATCH + 1)];
        let skipped = best.0.len().saturating_sub(7);
        let mask = u64::MAX >> (8 * 7usize.saturating_sub(best.0.len()));
        for (key, &start) in keys.iter_mut().zip(batch) {
            let word = first_word(&joined[end.min(start as usize + skipped)..]);
            *key = (word & mask, letter_before(start as usize));
        }
        for (pair, keys) in batch.windows(2).zip(keys.windows(2)) {
            // A branch on each condition would often be mispredicted.
            if (keys[0].0 ^ keys[1].0) | u64::from(keys[0].1 == keys[1].1) != 0 {
                continue;
            }
            let in_a = pair[0].min(pair[1]) as usize;
            let in_b = (pair[0].max(pair[1]) as usize).wrapping_sub(b_start);
            if in_a < a.len() && in_b < b.len() {
                let common = common_bytes(&a[in_a..], &b[in_b..]);
                if common > best.0.len() {
                    best = (in_a..in_a + common, in_b..in_b + common);
                }
            }
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;

    #[test]
    fn finds_the_longest_of_many_long_matches() {
        let mut rng = Rng::new(1);
        for len in (0..70).step_by(3) {
            let mut draw = || Vec::from_iter((0..len).map(|_| u8::from(rng.below(9) == 0)));
            let (a, b) = (draw(), draw());
            let common =
                |i: usize, j: usize| a[i..].iter().zip(&b[j..]).take_while(|(x, y)| x == y).count();
            let longest = (0..len * len).map(|cell| common(cell / len, cell % len)).max();
            let (in_a, in_b) = longest_common_substring(&a, &b);
            assert_eq!(in_a.len(), longest.unwrap_or(0));
            assert_eq!(a[in_a], b[in_b]);
        }
    }

    #[test]
    fn agrees_with_trying_every_substring() {
        let mut rng = Rng::new(1);
        for round in 0..600 {
            let mut draw = |len: usize| -> Vec<u8> {
                (0..len).map(|_| *rng.choose(&[0, 255, 7][..1 + round % 3])).collect()
            };
            let a = draw(round % 23);
            let b = draw(round % 17);
            let shared = |&len: &usize| a.windows(len).any(|x| b.windows(len).any(|y| x == y));
            let longest = (1..=a.len()).rfind(shared).unwrap_or(0);
            let (in_a, in_b) = longest_common_substring(&a, &b);
            assert_eq!(in_a.len(), longest);
            assert_eq!(a[in_a], b[in_b]);
        }
        let all: Vec<u8> = (0..=255).collect();
        assert_eq!(longest_common_substring(&all, [255, 7, 8, 9, 0, 1]), (7..10, 1..4));
        assert_eq!(longest_common_substring(&all, [1, 2, 3]), (1..4, 0..3));
        assert_eq!(longest_common_substring([1, 2, 3], &all), (0..3, 1..4));
    }
}
