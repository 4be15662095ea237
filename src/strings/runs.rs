//! Under the order of the letters or under its reverse, a run has a place whose next lesser suffix
//! starts one period later. So each order takes one scan with a stack of rising suffixes, which
//! pairs each place with that next one, and gives how far the two agree. How far they agree
//! backward is found letter by letter. That is less than either part of a split of a Lyndon word,
//! so it adds up to O(n log n).

use std::ops::Range;

/// The runs of `text`: each range that holds its least period at least twice, and cannot grow at
/// either end with that period. They come with their periods, by period and then by start, and are
/// fewer than the letters. O(n log n). Panics on 2³² letters or more.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(maximal_runs("aababab"), [(1, 0..2), (2, 1..7)]);
/// ```
#[track_caller]
pub fn maximal_runs<T: Ord>(text: impl AsRef<[T]>) -> Vec<(usize, Range<usize>)> {
    let text = text.as_ref();
    assert!(text.len() <= u32::MAX as usize, "the text is too long to find its runs");
    let mut runs = Vec::new();
    for &is_reversed in &[false, true] {
        let places = compare_suffixes(text, |a, b| if is_reversed { a > b } else { a < b });
        for (place, links) in places.iter().enumerate().filter(|(_, links)| links.next > 0) {
            let next = links.next as usize;
            let period = next - place;
            let end = next + links.with_next as usize;
            let pairs = text[..place].iter().rev().zip(text[place..next].iter().rev());
            let before = pairs.take_while(|(a, b)| a == b).count();
            // A run is taken at its first such place; one that ends the text has one in each order.
            let is_first = before < period && !(is_reversed && end == text.len());
            if is_first && before + end - next >= period {
                runs.push((period, place - before..end));
            }
        }
    }
    runs.sort_unstable_by_key(|(period, range)| (*period, range.start));
    runs
}

/// For one suffix: the next lesser one, or 0; and the lengths of its common prefixes with that and
/// with the last lesser one before it.
#[derive(Clone, Copy, Default)]
struct Links {
    next: u32,
    with_next: u32,
    with_previous: u32,
}

fn compare_suffixes<T: Eq>(text: &[T], is_less: impl Fn(&T, &T) -> bool) -> Vec<Links> {
    let mut places = vec![Links::default(); text.len()];
    // Of the matches so far, the one that reaches furthest has its two copies `distance` apart.
    let mut reach = 0;
    let mut distance = 0;
    // The common prefix of two suffixes, which is known to have at least `len` letters.
    let mut extend = |places: &[Links], left: usize, right: usize, mut len: usize| {
        if right + len < reach {
            // The same two suffixes were compared in the first copy.
            let earlier = places[left - distance];
            let was_next = earlier.next as usize == right - distance;
            len = if was_next { earlier.with_next } else { places[right - distance].with_previous }
                as usize;
            if right + len < reach {
                return len;
            }
            len = reach - right;
        }
        while right + len < text.len() && text[left + len] == text[right + len] {
            len += 1;
        }
        reach = right + len;
        distance = right - left;
        len
    };
    let mut rising = Vec::new();
    for place in 1..text.len() {
        let mut rival = place - 1;
        let mut len = extend(&places, rival, place, 0);
        loop {
            if place + len < text.len() && is_less(&text[rival + len], &text[place + len]) {
                places[place].with_previous = len as u32;
                rising.push(rival);
                break;
            }
            places[rival].next = place as u32;
            places[rival].with_next = len as u32;
            let known = places[rival].with_previous as usize;
            rival = match rising.pop() {
                Some(below) => below,
                None => break,
            };
            len = if known == len { extend(&places, rival, place, len) } else { len.min(known) };
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_trying_every_period() {
        for text in crate::strings::sample_texts() {
            let mut runs: Vec<(usize, Range<usize>)> = Vec::new();
            for period in 1..=text.len() / 2 {
                let mut start = 0;
                for end in period..=text.len() {
                    if end == text.len() || text[end] != text[end - period] {
                        if end - start >= 2 * period && runs.iter().all(|run| run.1 != (start..end))
                        {
                            runs.push((period, start..end));
                        }
                        start = end + 1 - period;
                    }
                }
            }
            assert_eq!(maximal_runs(&text), runs);
        }
    }
}
