use crate::structures::bounds::check_range;
use std::ops::{Range, RangeBounds};

/// One step of [`mo`]. Where the end does not matter, match `AddLeft(i) | AddRight(i)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoStep {
    /// The element at this index joins the window, at its left end.
    AddLeft(usize),
    /// The element at this index joins the window, at its right end.
    AddRight(usize),
    /// The element at this index, the window's first, leaves it.
    RemoveLeft(usize),
    /// The element at this index, the window's last, leaves it.
    RemoveRight(usize),
    /// The window is the range of this number.
    Answer(usize),
}

/// Mo's algorithm: moves a window over `0..len`, empty at first, to each of the q `ranges` in an
/// order that takes O(n √q + q) steps. Panics on a range out of bounds.
///
/// ```
/// # use goishi::contest::*;
/// let values = [1, 2, 1, 3];
/// let mut copies = [0; 4];
/// let mut distinct = [0; 2];
/// mo(values.len(), &[0..3, 1..4], |step| match step {
///     MoStep::AddLeft(i) | MoStep::AddRight(i) => copies[values[i]] += 1,
///     MoStep::RemoveLeft(i) | MoStep::RemoveRight(i) => copies[values[i]] -= 1,
///     MoStep::Answer(query) => distinct[query] = copies.iter().filter(|&&n| n > 0).count(),
/// });
/// assert_eq!(distinct, [2, 3]);
/// ```
#[track_caller]
pub fn mo<R: RangeBounds<usize>>(len: usize, ranges: &[R], mut take: impl FnMut(MoStep)) {
    let mut window = 0..0;
    for (range, query) in route(len, ranges) {
        slide(&window, &range, &mut take);
        take(MoStep::Answer(query));
        window = range;
    }
}

/// The ranges with their numbers, in an order in which their ends move little.
#[track_caller]
pub(super) fn route<R: RangeBounds<usize>>(len: usize, ranges: &[R]) -> Vec<(Range<usize>, usize)> {
    // On random ranges the end takes n² / 2 width steps and the start q width / 3, least in sum
    // here.
    let width = (len as f64 * (1.5 / ranges.len() as f64).sqrt()).max(1.0) as usize;
    let mut stops = numbered(len, ranges);
    stops.sort_by_cached_key(|(range, _)| zigzag(range.start / width, range.end));
    stops
}

/// The ranges, checked, with their numbers.
#[track_caller]
pub(super) fn numbered<R: RangeBounds<usize>>(
    len: usize,
    ranges: &[R],
) -> Vec<(Range<usize>, usize)> {
    let mut stops = Vec::with_capacity(ranges.len());
    for (query, range) in ranges.iter().enumerate() {
        let (start, end) = check_range((range.start_bound(), range.end_bound()), len);
        stops.push((start..end, query));
    }
    stops
}

/// A key by which `place` sweeps up in one strip, and down in the next.
pub(super) fn zigzag(strip: usize, place: usize) -> (usize, usize) {
    (strip, if strip % 2 == 0 { place } else { !place })
}

#[inline]
pub(super) fn slide(from: &Range<usize>, to: &Range<usize>, mut take: impl FnMut(MoStep)) {
    // Growing comes first, so that the ends never cross.
    (to.start..from.start).rev().for_each(|i| take(MoStep::AddLeft(i)));
    (from.end..to.end).for_each(|i| take(MoStep::AddRight(i)));
    (from.start..to.start).for_each(|i| take(MoStep::RemoveLeft(i)));
    (to.end..from.end).rev().for_each(|i| take(MoStep::RemoveRight(i)));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use crate::structures::bounds::any_range;
    use std::collections::VecDeque;

    #[test]
    fn the_window_visits_each_range_once_and_in_few_steps() {
        let mut rng = Rng::new(1);
        for (len, count) in [(0, 0), (0, 3), (5, 0), (1, 9), (9, 1), (7, 400), (400, 7), (400, 400)]
        {
            let ranges: Vec<_> = (0..count).map(|_| any_range(&mut rng, len)).collect();
            let mut window = VecDeque::new();
            let mut answers = vec![0; count];
            let mut steps = 0;
            mo(len, &ranges, |step| {
                steps += 1;
                match step {
                    MoStep::AddLeft(i) => window.push_front(i),
                    MoStep::AddRight(i) => window.push_back(i),
                    MoStep::RemoveLeft(i) => assert_eq!(window.pop_front(), Some(i)),
                    MoStep::RemoveRight(i) => assert_eq!(window.pop_back(), Some(i)),
                    MoStep::Answer(query) => {
                        assert!(window.iter().copied().eq(ranges[query].clone()));
                        answers[query] += 1;
                    }
                }
            });
            assert_eq!(answers, vec![1; count]);
            assert!(steps <= 2 * len * count.isqrt() + count);
        }
    }

    #[test]
    fn refuses_a_range_out_of_bounds() {
        assert_panics("range 1..4", || mo(3, &[0..=2, 1..=3], |_| ()));
    }
}
