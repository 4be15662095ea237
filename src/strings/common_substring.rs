use super::suffixes::{lcp_array, sort_suffixes};
use std::ops::Range;

/// Above every byte, so that no common prefix runs from one text into the other.
const SEPARATOR: u16 = 256;

/// The places in `a` and in `b` of a longest substring that they share; `0..0` if it is empty.
/// O(n), by a suffix array. Panics on 2³¹ bytes or more.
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
    let mut both: Vec<_> = a.as_ref().iter().map(|&letter| u16::from(letter)).collect();
    both.push(SEPARATOR);
    let b_start = both.len();
    both.extend(b.as_ref().iter().map(|&letter| u16::from(letter)));
    let order = sort_suffixes(&both, usize::from(SEPARATOR) + 1);
    let order: Vec<_> = order.iter().map(|&start| start as usize).collect();

    // Between two suffixes with the longest common prefix, some neighbours are of different texts.
    let mut best = (0..0, 0..0);
    for (pair, len) in order.windows(2).zip(lcp_array(&both, &order)) {
        let first = pair[0].min(pair[1]);
        let second = pair[0].max(pair[1]);
        if len > best.0.len() && first < b_start && b_start <= second {
            best = (first..first + len, second - b_start..second - b_start + len);
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;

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
    }
}
