use crate::structures::Coordinates;

// Starts are kept in 32 bits, one of which is a mark.
const MAX_LEN: usize = i32::MAX as usize;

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
    // For each start: first its rank, then the start that follows it in `order`, and at last what
    // the two have in common. In the order of the text, that falls by at most one a step.
    let mut table = vec![0; n + 1];
    assert!(is_suffix_array(text, order, &mut table), "this is not the suffix array of the text");
    order.windows(2).for_each(|pair| table[pair[0]] = pair[1] as u32);
    order.last().into_iter().for_each(|&last| table[last] = n as u32);
    let mut len = 0;
    for (start, entry) in table[..n].iter_mut().enumerate() {
        let next = *entry as usize;
        while start.max(next) + len < n && text[start + len] == text[next + len] {
            len += 1;
        }
        *entry = len as u32;
        len = len.saturating_sub(1);
    }
    order[..n.saturating_sub(1)].iter().map(|&start| table[start] as usize).collect()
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

/// SA-IS. A suffix rises if it is less than the next one, and is a valley if it rises and the one
/// before it does not. The order of the valleys induces that of all suffixes.
#[track_caller]
pub(super) fn sort_suffixes<T: Copy + Ord + Into<u32>>(text: &[T], letters: usize) -> Vec<u32> {
    assert!(text.len() <= MAX_LEN, "the text is too long for a suffix array");
    if text.is_empty() {
        return Vec::new();
    }
    let mut edges = vec![0; letters + 1];
    text.iter().for_each(|&letter| edges[letter.into() as usize + 1] += 1);
    (0..letters).for_each(|letter| edges[letter + 1] += edges[letter]);
    let mut valleys = find_valleys(text);
    let mut order = vec![0; text.len()];
    if valleys.len() > 1 {
        induce(text, &edges, &valleys, &mut order, Keep::Valleys);
        let (names, count) = name_pieces(text, &valleys, &mut order);
        let mut sorted = sort_names(&names, count);
        sorted.iter_mut().for_each(|i| *i = valleys[*i as usize]);
        valleys = sorted;
        order.fill(0);
    }
    induce(text, &edges, &valleys, &mut order, Keep::All);
    order
}

fn sort_names(names: &[u32], count: usize) -> Vec<u32> {
    if count < names.len() {
        return sort_suffixes(names, count);
    }
    let mut order = vec![0; count];
    names.iter().zip(0..).for_each(|(&name, i)| order[name as usize] = i);
    order
}

fn find_valleys<T: Ord>(text: &[T]) -> Vec<u32> {
    let mut valleys = vec![0; text.len() / 2 + 1];
    let mut count = 0;
    let mut rises = false;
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

/// Which suffixes [`induce`] leaves in their places. The others become zeros.
#[derive(Clone, Copy, PartialEq)]
enum Keep {
    All,
    Valleys,
}

/// Places `valleys` in their buckets, then the falling suffixes from the left and the rising ones
/// from the right. `edges` bounds each letter's bucket in `order`, which starts as zeros.
fn induce<T: Copy + Ord + Into<u32>>(
    text: &[T],
    edges: &[u32],
    valleys: &[u32],
    order: &mut [u32],
    keep: Keep,
) {
    // The mark of an entry whose predecessor rises.
    const MARK: u32 = 1 << 31;
    let bucket = |start: usize| text[start].into() as usize;
    let used = |start: u32| if keep == Keep::All { start } else { 0 };
    let mut next = edges[1..].to_vec();
    for &start in valleys.iter().rev() {
        let slot = &mut next[bucket(start as usize)];
        *slot -= 1;
        order[*slot as usize] = start;
    }
    next.copy_from_slice(&edges[..edges.len() - 1]);
    let mut place_falling = |order: &mut [u32], start: usize| {
        let slot = &mut next[bucket(start)];
        let mark = (text[start.saturating_sub(1)] < text[start]) as u32 * MARK;
        order[*slot as usize] = start as u32 | mark;
        *slot += 1;
    };
    place_falling(order, text.len() - 1);
    for i in 0..text.len() {
        let entry = order[i];
        if (1..MARK).contains(&entry) {
            order[i] = used(entry);
            place_falling(order, entry as usize - 1);
        }
    }
    next.copy_from_slice(&edges[1..]);
    for i in (0..text.len()).rev() {
        if order[i] >= MARK {
            let entry = order[i] - MARK;
            order[i] = used(entry);
            let start = entry as usize - 1;
            let slot = &mut next[bucket(start)];
            let mark = (start > 0 && text[start - 1] <= text[start]) as u32 * MARK;
            *slot -= 1;
            order[*slot as usize] = start as u32 | mark;
        }
    }
}

/// Numbers the pieces from each valley to the next by their rank, equal pieces alike. `order` has
/// the valleys, sorted by these pieces, among zeros. Returns the names in the order of the text,
/// and how many differ.
fn name_pieces<T: Ord>(text: &[T], valleys: &[u32], order: &mut [u32]) -> (Vec<u32>, usize) {
    let mut kept = 0;
    for i in 0..order.len() {
        // A branch on each entry would often be mispredicted.
        order[kept] = order[i];
        kept += usize::from(order[i] != 0);
    }
    // No two valleys are neighbours, so each has a slot at half its start: for the end of its
    // piece, and then for its name. The last piece has no end, and equals no other.
    let (sorted, slots) = order.split_at_mut(kept);
    slots.fill(0);
    valleys.windows(2).for_each(|pair| slots[pair[0] as usize / 2] = pair[1] + 1);
    let mut count = 0;
    let mut previous = None;
    for &start in sorted.iter() {
        let slot = &mut slots[start as usize / 2];
        let piece = text.get(start as usize..*slot as usize);
        count += usize::from(piece.is_none() || piece != previous);
        *slot = count as u32 - 1;
        previous = piece;
    }
    (valleys.iter().map(|&start| slots[start as usize / 2]).collect(), count)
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
