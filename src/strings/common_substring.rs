use super::induced_sort::sort_suffixes;
use super::suffixes::common_prefix;
use std::ops::Range;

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
    let order = match is_used.iter().position(|&is_used| !is_used) {
        Some(unused) => sort_suffixes(&[a, &[unused as u8], b].concat(), 256),
        None => {
            let wide = |text: &[u8]| text.iter().map(|&letter| u16::from(letter)).collect();
            sort_suffixes(&[wide(a), vec![256], wide(b)].concat(), 257)
        }
    };
    // Between two suffixes with the longest common prefix, some neighbours are of different texts.
    let mut best = (0..0, 0..0);
    for pair in order.windows(2) {
        let in_a = pair[0].min(pair[1]) as usize;
        let in_b = (pair[0].max(pair[1]) as usize).wrapping_sub(a.len() + 1);
        let len = best.0.len();
        let may_be_longer =
            in_a < a.len() && in_b < b.len() && a.get(in_a + len) == b.get(in_b + len);
        // They also follow different letters, and over all such neighbours the common prefixes add
        // up to O(n log n).
        if may_be_longer && (in_a == 0 || a[..in_a].last() != b[..in_b].last()) {
            let common = common_prefix(&a[in_a..], &b[in_b..]);
            if common > len {
                best = (in_a..in_a + common, in_b..in_b + common);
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
    }
}
