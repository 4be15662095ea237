use crate::structures::Coordinates;

/// The starts of the suffixes of `text`, in the order of those suffixes. O(n), by induced sorting.
/// Panics on 2³¹ bytes or more.
///
/// ```
/// # use goishi::prelude::*;
/// assert_eq!(suffix_array("banana"), [5, 3, 1, 0, 4, 2]);
/// ```
#[track_caller]
pub fn suffix_array(text: impl AsRef<[u8]>) -> Vec<usize> {
    sort_suffixes(text.as_ref(), 256).iter().map(|&start| start as usize).collect()
}

/// [`suffix_array`] for any ordered letters. O(n log n).
///
/// ```
/// # use goishi::prelude::*;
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
/// # use goishi::prelude::*;
/// assert_eq!(lcp_array("banana", &suffix_array("banana")), [1, 3, 0, 0, 2]);
/// ```
#[track_caller]
pub fn lcp_array<T: Ord>(text: impl AsRef<[T]>, order: &[usize]) -> Vec<usize> {
    let (text, n) = (text.as_ref(), order.len());
    // Ranks count from 1, after the empty suffix.
    let mut ranks = vec![0; n + 1];
    let fits = n == text.len() && order.iter().all(|&start| start < n);
    assert!(fits, "this is not the suffix array of the text");
    order.iter().enumerate().for_each(|(i, &start)| ranks[start] = i + 1);
    let key = |start: usize| (&text[start], ranks[start + 1]);
    let is_sorted = order.windows(2).all(|pair| key(pair[0]) < key(pair[1]));
    assert!(is_sorted, "this is not the suffix array of the text");

    let (mut lengths, mut len) = (vec![0; n.saturating_sub(1)], 0);
    for start in 0..n {
        match order.get(ranks[start]) {
            Some(&next) => {
                while start.max(next) + len < n && text[start + len] == text[next + len] {
                    len += 1;
                }
                lengths[ranks[start] - 1] = len;
                len = len.saturating_sub(1);
            }
            None => len = 0,
        }
    }
    lengths
}

/// SA-IS. A suffix rises if it is less than the next one, and is a valley if it rises and the one
/// before it does not. The order of the valleys induces that of all suffixes.
#[track_caller]
fn sort_suffixes<T: Copy + Ord + Into<u32>>(text: &[T], letters: usize) -> Vec<u32> {
    assert!(text.len() <= i32::MAX as usize, "the text is too long for a suffix array");
    if text.is_empty() {
        return Vec::new();
    }
    let mut edges = vec![0; letters + 1];
    text.iter().for_each(|&letter| edges[letter.into() as usize + 1] += 1);
    (0..letters).for_each(|letter| edges[letter + 1] += edges[letter]);
    let valleys = find_valleys(text);
    let order = induce(text, &edges, &valleys);
    if valleys.len() < 2 {
        return order;
    }
    let (names, count) = name_pieces(text, &valleys, &order);
    drop(order);
    let mut sorted = vec![0; count];
    if count < names.len() {
        sorted = sort_suffixes(&names, count);
    } else {
        names.iter().zip(0..).for_each(|(&name, i)| sorted[name as usize] = i);
    }
    sorted.iter_mut().for_each(|i| *i = valleys[*i as usize]);
    induce(text, &edges, &sorted)
}

fn find_valleys<T: Ord>(text: &[T]) -> Vec<u32> {
    let mut valleys = vec![0; text.len() / 2 + 1];
    let (mut count, mut rises) = (0, false);
    for i in (1..text.len()).rev() {
        let before = (text[i - 1] < text[i]) | (text[i - 1] == text[i]) & rises;
        valleys[count] = i as u32;
        count += (rises & !before) as usize;
        rises = before;
    }
    valleys.truncate(count);
    valleys.reverse();
    valleys
}

/// Places `valleys` in their buckets, then the falling suffixes from the left and the rising ones
/// from the right. `edges` bounds each letter's bucket.
fn induce<T: Copy + Ord + Into<u32>>(text: &[T], edges: &[u32], valleys: &[u32]) -> Vec<u32> {
    // The mark of an entry whose predecessor rises.
    const MARK: u32 = 1 << 31;
    let bucket = |start: usize| text[start].into() as usize;
    let mut order = vec![0; text.len()];
    let mut next = edges[1..].to_vec();
    for &start in valleys.iter().rev() {
        let slot = &mut next[bucket(start as usize)];
        *slot -= 1;
        order[*slot as usize] = start;
    }
    next.copy_from_slice(&edges[..edges.len() - 1]);
    for i in 0..text.len() + 1 {
        let entry = if i == 0 { text.len() as u32 } else { order[i - 1] };
        if (1..MARK).contains(&entry) {
            let start = entry as usize - 1;
            let slot = &mut next[bucket(start)];
            let mark = (text[start.saturating_sub(1)] < text[start]) as u32 * MARK;
            order[*slot as usize] = start as u32 | mark;
            *slot += 1;
        }
    }
    next.copy_from_slice(&edges[1..]);
    for i in (0..text.len()).rev() {
        if order[i] >= MARK {
            order[i] -= MARK;
            let start = order[i] as usize - 1;
            let slot = &mut next[bucket(start)];
            let mark = (start > 0 && text[start - 1] <= text[start]) as u32 * MARK;
            *slot -= 1;
            order[*slot as usize] = start as u32 | mark;
        }
    }
    order
}

/// Numbers the pieces from each valley to the next by their rank in `order`, equal pieces alike.
/// Returns these names in the order of the text, and how many differ.
fn name_pieces<T: Ord>(text: &[T], valleys: &[u32], order: &[u32]) -> (Vec<u32>, usize) {
    let mut indices = vec![u32::MAX; text.len()];
    valleys.iter().zip(0..).for_each(|(&start, i)| indices[start as usize] = i);
    let (mut names, mut count, mut previous) = (vec![0; valleys.len()], 0, None);
    for i in order.iter().map(|&start| indices[start as usize]).filter(|&i| i != u32::MAX) {
        // The last piece runs to the end of the text, and equals no other.
        let i = i as usize;
        let piece = valleys.get(i + 1).map(|&end| &text[valleys[i] as usize..=end as usize]);
        count += (piece.is_none() || piece != previous) as usize;
        names[i] = count as u32 - 1;
        previous = piece;
    }
    (names, count)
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
        }
    }

    #[test]
    fn lcp_refuses_any_other_order() {
        for order in [&[2, 0][..], &[2, 0, 3], &[2, 2, 1], &[0, 2, 1], &[2, 1, 0], &[2, 0, 0]] {
            assert_panics("not the suffix array", || lcp_array("aba", order));
        }
    }
}
