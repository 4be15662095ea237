use super::induced_sort::{MAX_LEN, sort_suffixes};
use crate::structures::Coordinates;

/// The starts of the suffixes of `text`, in the order of those suffixes. O(n), by induced sorting.
/// Panics on 2³¹ bytes or more.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(suffix_array("banana"), [5, 3, 1, 0, 4, 2]);
/// ```
#[track_caller]
pub fn suffix_array(text: impl AsRef<[u8]>) -> Vec<usize> {
    sort_suffixes(text.as_ref(), 256).iter().map(|&start| start as usize).collect()
}

/// [`suffix_array`] for any ordered letters. O(n log n).
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(suffix_array_arbitrary(&[10, -5, 10]), [1, 2, 0]);
/// ```
#[track_caller]
pub fn suffix_array_arbitrary<T: Ord>(text: &[T]) -> Vec<usize> {
    let letters: Coordinates<&T> = text.iter().collect();
    let ranks: Vec<_> = text.iter().map(|letter| letters.lower_bound(&letter) as u32).collect();
    sort_suffixes(&ranks, letters.len()).iter().map(|&start| start as usize).collect()
}

/// The lengths of the common prefixes of neighbours in `order`: one fewer than there are letters.
/// O(n). Panics unless `order` is the suffix array of `text`.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(lcp_array("banana", &suffix_array("banana")), [1, 3, 0, 0, 2]);
/// ```
#[track_caller]
pub fn lcp_array<T: Ord>(text: impl AsRef<[T]>, order: &[usize]) -> Vec<usize> {
    let text = text.as_ref();
    let n = text.len();
    if let Some(lengths) = compare_neighbours(text, order) {
        return lengths;
    }
    let mut table = vec![0; n + 1];
    assert!(is_suffix_array(text, order, &mut table), "this is not the suffix array of the text");
    compare_with_next(text, order.iter().map(|&start| start as u32), &mut table);
    order[..n.saturating_sub(1)].iter().map(|&start| table[start] as usize).collect()
}

/// The number of different substrings of `text`, without the empty one. O(n). Panics on 2³¹ bytes
/// or more.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(distinct_substrings("banana"), 15);
/// ```
#[track_caller]
pub fn distinct_substrings(text: impl AsRef<[u8]>) -> u64 {
    let text = text.as_ref();
    let order = sort_suffixes(text, 256);
    let repeats = sum_short_prefixes(text, &order).unwrap_or_else(|| {
        let mut table = vec![0; text.len()];
        compare_with_next(text, order.iter().copied(), &mut table);
        table.iter().map(|&len| u64::from(len)).sum()
    });
    let len = text.len() as u64;
    len * (len + 1) / 2 - repeats
}

/// The sum of the common prefixes of neighbours in `order`, each found anew, which needs no table.
/// Gives up after O(n) letters.
fn sum_short_prefixes(text: &[u8], order: &[u32]) -> Option<u64> {
    const LETTERS_PER_PAIR: u64 = 32;
    let mut sum = 0;
    let mut budget = order.len() as u64;
    for pair in order.windows(2) {
        sum += common_bytes(&text[pair[0] as usize..], &text[pair[1] as usize..]) as u64;
        budget += LETTERS_PER_PAIR;
        if sum > budget {
            return None;
        }
    }
    Some(sum)
}

/// Gives each start in `table` the length of its common prefix with the suffix that follows it in
/// `order`. In the order of the text, that falls by at most one a step.
fn compare_with_next<T: Eq>(
    text: &[T],
    order: impl DoubleEndedIterator<Item = u32>,
    table: &mut [u32],
) {
    let mut next = text.len() as u32;
    order.rev().for_each(|start| table[start as usize] = std::mem::replace(&mut next, start));
    let mut len = 0;
    for (start, entry) in table[..text.len()].iter_mut().enumerate() {
        len += common_prefix(&text[start + len..], &text[*entry as usize + len..]);
        *entry = len as u32;
        len = len.saturating_sub(1);
    }
}

/// [`lcp_array`] letter by letter, which is the faster way while neighbours have little in common.
/// Gives up after O(n) letters, or if `order` is not the suffix array.
fn compare_neighbours<T: Ord>(text: &[T], order: &[usize]) -> Option<Vec<usize>> {
    const LETTERS_PER_PAIR: usize = 8;
    if order.len() != text.len() || order.iter().any(|&start| start >= text.len()) {
        return None;
    }
    let mut lengths = Vec::with_capacity(order.len());
    let mut budget = order.len() / 2;
    for pair in order.windows(2) {
        let (lesser, greater) = (&text[pair[0]..], &text[pair[1]..]);
        let len = common_prefix(lesser, greater);
        budget = budget.saturating_add(LETTERS_PER_PAIR).checked_sub(len)?;
        if lesser.get(len) >= greater.get(len) {
            return None;
        }
        lengths.push(len);
    }
    Some(lengths)
}

fn common_prefix<T: PartialEq>(a: &[T], b: &[T]) -> usize {
    a.iter().zip(b).take_while(|(x, y)| x == y).count()
}

/// [`common_prefix`], eight bytes at a time.
#[inline]
pub(super) fn common_bytes(a: &[u8], b: &[u8]) -> usize {
    let mut len = 0;
    for (x, y) in a.chunks_exact(8).zip(b.chunks_exact(8)) {
        let difference = first_word(x) ^ first_word(y);
        if difference != 0 {
            return len + difference.trailing_zeros() as usize / 8;
        }
        len += 8;
    }
    len + common_prefix(&a[len..], &b[len..])
}

/// The first eight bytes, the very first lowest.
#[inline]
pub(super) fn first_word(bytes: &[u8]) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(&bytes[..8]);
    u64::from_le_bytes(word)
}

/// `ranks` has a zero for each suffix and for the empty one.
fn is_suffix_array<T: Ord>(text: &[T], order: &[usize], ranks: &mut [u32]) -> bool {
    let n = text.len();
    if n != order.len() || n > MAX_LEN || order.iter().any(|&start| start >= n) {
        return false;
    }
    order.iter().zip(1..).for_each(|(&start, rank)| ranks[start] = rank);
    let key = |start: usize| (&text[start], ranks[start + 1]);
    order.windows(2).all(|pair| key(pair[0]) < key(pair[1]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;

    #[test]
    fn agrees_with_sorting_the_suffixes() {
        for text in crate::strings::sample_texts() {
            let mut order = Vec::from_iter(0..text.len());
            order.sort_by_key(|&start| &text[start..]);
            assert_eq!(suffix_array(&text), order);
            assert_eq!(suffix_array_arbitrary(&text), order);
            let common = |pair: &[usize]| {
                text[pair[0]..].iter().zip(&text[pair[1]..]).take_while(|(a, b)| a == b).count()
            };
            assert_eq!(lcp_array(&text, &order), Vec::from_iter(order.windows(2).map(common)));
            let repeats: usize = order.windows(2).map(common).sum();
            assert_eq!(distinct_substrings(&text) as usize + repeats, (1..=text.len()).sum());
        }
    }

    #[test]
    fn counts_the_substrings_of_long_runs() {
        assert_eq!(distinct_substrings([7; 300]), 300);
        assert_eq!(distinct_substrings([[1; 200], [2; 200]].concat()), 201 * 201 - 1);
    }

    #[test]
    fn lcp_refuses_any_other_order() {
        for order in [&[2, 0][..], &[2, 0, 3], &[2, 2, 1], &[0, 2, 1], &[2, 1, 0], &[2, 0, 0]] {
            assert_panics("not the suffix array", || lcp_array("aba", order));
        }
    }
}
