//! SA-IS. A suffix rises if it is less than the next one, and is a valley if it rises and the one
//! before it does not. The order of the valleys induces that of all suffixes.

/// Starts are kept in 32 bits, one of which is a mark.
pub(super) const MAX_LEN: usize = i32::MAX as usize;

/// The suffix array of `text`, whose letters are below `letters`.
#[track_caller]
pub(super) fn sort_suffixes<T: Copy + Ord + Into<u32>>(text: &[T], letters: usize) -> Vec<u32> {
    assert!(text.len() <= MAX_LEN, "the text is too long for a suffix array");
    let mut order = vec![0; text.len()];
    if !text.is_empty() {
        sort_into(text, letters, &mut order);
    }
    order
}

/// Writes the suffix array to `order`, which starts as zeros. The text of the valleys' names is at
/// most half as long, so it and its own suffix array both fit there meanwhile.
fn sort_into<T: Copy + Ord + Into<u32>>(text: &[T], letters: usize, order: &mut [u32]) {
    let mut edges = vec![0; letters + 1];
    text.iter().for_each(|&letter| edges[letter.into() as usize + 1] += 1);
    (0..letters).for_each(|letter| edges[letter + 1] += edges[letter]);
    let mut valleys = find_valleys(text);
    if valleys.len() > 1 {
        induce(text, &edges, &valleys, order, Keep::Valleys);
        drop_zeros(order);
        let (sorted, names) = order.split_at_mut(valleys.len());
        let count = name_pieces(text, &valleys, sorted, names);
        if count < valleys.len() {
            sorted.fill(0);
            sort_into(&names[..valleys.len()], count, sorted);
            sorted.iter_mut().for_each(|i| *i = valleys[*i as usize]);
        }
        valleys.copy_from_slice(sorted);
        order.fill(0);
    }
    induce(text, &edges, &valleys, order, Keep::All);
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

/// Moves the entries that are not zero to the front.
fn drop_zeros(order: &mut [u32]) {
    let mut kept = 0;
    for i in 0..order.len() {
        // A branch on each entry would often be mispredicted.
        let entry = order[i];
        order[kept] = entry;
        kept += usize::from(entry != 0);
    }
}

/// Numbers the pieces from each valley to the next by their rank, equal pieces alike. `sorted` has
/// the valleys by these pieces. Leaves the names at the front of `slots`, in the order of the text,
/// and returns how many differ.
fn name_pieces<T: Ord>(text: &[T], valleys: &[u32], sorted: &[u32], slots: &mut [u32]) -> usize {
    // No two valleys are neighbours, so each has a slot at half its start: for the end of its
    // piece, and then for its name. The last piece has no end, and equals no other.
    valleys.windows(2).for_each(|pair| slots[pair[0] as usize / 2] = pair[1] + 1);
    slots[valleys[valleys.len() - 1] as usize / 2] = 0;
    let mut count = 0;
    let mut previous = None;
    for &start in sorted {
        let slot = &mut slots[start as usize / 2];
        let piece = text.get(start as usize..*slot as usize);
        count += usize::from(piece.is_none() || piece != previous);
        *slot = count as u32 - 1;
        previous = piece;
    }
    valleys.iter().enumerate().for_each(|(i, &start)| slots[i] = slots[start as usize / 2]);
    count
}
