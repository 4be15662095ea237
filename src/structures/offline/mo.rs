use crate::structures::bounds::check_range;
use std::ops::RangeBounds;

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
    // On random ranges the end takes n² / 2 width steps and the start q width / 3, least in sum
    // here.
    let width = (len as f64 * (1.5 / ranges.len() as f64).sqrt()).max(1.0) as usize;
    let mut stops = Vec::with_capacity(ranges.len());
    for (query, range) in ranges.iter().enumerate() {
        let (start, end) = check_range((range.start_bound(), range.end_bound()), len);
        // The end sweeps up in one strip of starts, and down in the next.
        let strip = start / width;
        let order = (strip, if strip % 2 == 0 { end } else { len - end });
        stops.push((order, start..end, query));
    }
    stops.sort_unstable_by_key(|stop| stop.0);

    let mut window = 0..0;
    for (_, range, query) in stops {
        // Growing comes first, so that the ends never cross.
        (range.start..window.start).rev().for_each(|i| take(MoStep::AddLeft(i)));
        (window.end..range.end).for_each(|i| take(MoStep::AddRight(i)));
        (window.start..range.start).for_each(|i| take(MoStep::RemoveLeft(i)));
        (range.end..window.end).rev().for_each(|i| take(MoStep::RemoveRight(i)));
        take(MoStep::Answer(query));
        window = range;
    }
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
