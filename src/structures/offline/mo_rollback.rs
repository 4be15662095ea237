use super::mo::numbered;
use std::ops::RangeBounds;

/// One step of [`mo_with_rollback`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoRollbackStep {
    /// The element at this index joins the window, at its left end.
    AddLeft(usize),
    /// The element at this index joins the window, at its right end.
    AddRight(usize),
    /// The window will return to its present state. These nest, two deep.
    Snapshot,
    /// The window returns to the last snapshot, which is then forgotten.
    Rollback,
    /// The window is the range of this number.
    Answer(usize),
}

/// [`mo`](super::mo) for a window that can undo what was added, but not remove any element, such as
/// a maximum or a [`RollbackDsu`](crate::structures::RollbackDsu). It takes O(n √q + q) steps.
/// Panics on a range out of bounds.
///
/// ```
/// # use goishi::contest::*;
/// use MoRollbackStep::*;
/// let values = [3, 1, 4, 1];
/// let (mut most, mut saved, mut answers) = (0, vec![], [0; 2]);
/// mo_with_rollback(values.len(), &[0..2, 1..4], |step| match step {
///     AddLeft(i) | AddRight(i) => most = max(most, values[i]),
///     Snapshot => saved.push(most),
///     Rollback => most = saved.pop().unwrap(),
///     Answer(query) => answers[query] = most,
/// });
/// assert_eq!(answers, [3, 4]);
/// ```
#[track_caller]
pub fn mo_with_rollback<R: RangeBounds<usize>>(
    len: usize,
    ranges: &[R],
    mut take: impl FnMut(MoRollbackStep),
) {
    let width = (len as f64 / (ranges.len() as f64 + 1.0).sqrt()) as usize + 1;
    let mut stops = numbered(len, ranges);
    stops.sort_by_cached_key(|(range, _)| (range.start / width, range.end));
    let mut stops = stops.into_iter().peekable();
    // The ranges that start in one strip share what lies past it, which only grows.
    while let Some(border) = stops.peek().map(|stop| (stop.0.start / width + 1) * width) {
        take(MoRollbackStep::Snapshot);
        let mut end = border;
        while let Some((range, query)) = stops.next_if(|stop| stop.0.start < border) {
            (end..range.end).for_each(|i| take(MoRollbackStep::AddRight(i)));
            end = end.max(range.end);
            take(MoRollbackStep::Snapshot);
            (range.start..range.end.min(border))
                .rev()
                .for_each(|i| take(MoRollbackStep::AddLeft(i)));
            take(MoRollbackStep::Answer(query));
            take(MoRollbackStep::Rollback);
        }
        take(MoRollbackStep::Rollback);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;
    use crate::structures::bounds::any_range;
    use std::collections::VecDeque;

    #[test]
    fn the_window_visits_each_range_once_and_in_few_steps() {
        let mut rng = Rng::new(1);
        for (len, count) in [(0, 0), (0, 3), (5, 0), (1, 9), (9, 1), (7, 200), (200, 7), (200, 200)]
        {
            let ranges: Vec<_> = (0..count).map(|_| any_range(&mut rng, len)).collect();
            let mut window = VecDeque::new();
            let mut saved = Vec::new();
            let mut answers = vec![0; count];
            let mut steps = 0;
            mo_with_rollback(len, &ranges, |step| {
                steps += 1;
                match step {
                    MoRollbackStep::AddLeft(i) => window.push_front(i),
                    MoRollbackStep::AddRight(i) => window.push_back(i),
                    MoRollbackStep::Snapshot => saved.push(window.clone()),
                    MoRollbackStep::Rollback => window = saved.pop().unwrap(),
                    MoRollbackStep::Answer(query) => {
                        assert!(window.iter().copied().eq(ranges[query].clone()));
                        answers[query] += 1;
                    }
                }
            });
            assert_eq!((answers, saved), (vec![1; count], vec![]));
            assert!(steps <= 2 * len * count.isqrt() + 5 * count);
        }
    }
}
