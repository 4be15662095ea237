use super::MoStep;
use super::mo::{slide, zigzag};
use crate::structures::bounds::check_range;
use std::ops::{Range, RangeBounds};

/// One step of [`mo_with_updates`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoUpdateStep {
    /// The window moves, or is to be answered, as in [`mo`](super::mo).
    Window(MoStep),
    /// The update of this number is made, while the window is this range.
    Apply(usize, Range<usize>),
    /// The update of this number, the last one made, is undone, while the window is this range.
    Undo(usize, Range<usize>),
}

/// [`mo`](super::mo) for elements that change. Each query is a range, and the number of updates
/// that come before it. With n elements, queries and updates it takes O(n^(5/3)) steps. Panics on a
/// range out of bounds.
///
/// ```
/// # use goishi::contest::*;
/// use {MoStep::*, MoUpdateStep::*};
/// let mut values = [1, 2, 3];
/// let mut updates = [(1, 20)];
/// let (mut sum, mut answers) = (0, [0; 2]);
/// mo_with_updates(values.len(), &[(0..2, 0), (1..3, 1)], |step| match step {
///     Window(AddLeft(i) | AddRight(i)) => sum += values[i],
///     Window(RemoveLeft(i) | RemoveRight(i)) => sum -= values[i],
///     Window(Answer(query)) => answers[query] = sum,
///     Apply(update, window) | Undo(update, window) => {
///         let (i, value) = &mut updates[update];
///         sum += if window.contains(i) { *value - values[*i] } else { 0 };
///         swap(&mut values[*i], value);
///     }
/// });
/// assert_eq!(answers, [3, 23]);
/// ```
#[track_caller]
pub fn mo_with_updates<R: RangeBounds<usize>>(
    len: usize,
    queries: &[(R, usize)],
    mut take: impl FnMut(MoUpdateStep),
) {
    let mut stops = Vec::with_capacity(queries.len());
    for (query, (range, time)) in queries.iter().enumerate() {
        let (start, end) = check_range((range.start_bound(), range.end_bound()), len);
        stops.push((start..end, *time, query));
    }
    // The time takes t n² / 2 width² steps, and the two ends about 2 q width / 3.
    let updates = stops.iter().map(|stop| stop.1).max().unwrap_or(0) as f64 + 1.0;
    let volume = 1.5 * (len as f64).powi(2) * updates / (stops.len() as f64 + 1.0);
    let width = volume.cbrt() as usize + 1;
    stops.sort_by_cached_key(|(range, time, _)| {
        (zigzag(range.start / width, range.end / width), zigzag(range.end / width, *time))
    });
    let mut window = 0..0;
    let mut now = 0;
    for (range, time, query) in stops {
        slide(&window, &range, |step| take(MoUpdateStep::Window(step)));
        (now..time).for_each(|update| take(MoUpdateStep::Apply(update, range.clone())));
        (time..now).rev().for_each(|update| take(MoUpdateStep::Undo(update, range.clone())));
        take(MoUpdateStep::Window(MoStep::Answer(query)));
        window = range;
        now = time;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;
    use crate::structures::bounds::any_range;
    use std::collections::VecDeque;

    #[test]
    fn the_window_visits_each_query_once_and_in_few_steps() {
        let mut rng = Rng::new(1);
        for (len, count, updates) in [(0, 0, 0), (0, 3, 2), (9, 30, 0), (1, 9, 40), (512, 512, 512)]
        {
            let draw = |_| (any_range(&mut rng, len), rng.below(updates + 1));
            let queries: Vec<_> = (0..count).map(draw).collect();
            let mut window = VecDeque::new();
            let mut made = Vec::new();
            let mut answers = vec![0; count];
            let mut steps = 0;
            mo_with_updates(len, &queries, |step| {
                steps += 1;
                match step {
                    MoUpdateStep::Window(MoStep::AddLeft(i)) => window.push_front(i),
                    MoUpdateStep::Window(MoStep::AddRight(i)) => window.push_back(i),
                    MoUpdateStep::Window(MoStep::RemoveLeft(i)) => {
                        assert_eq!(window.pop_front(), Some(i))
                    }
                    MoUpdateStep::Window(MoStep::RemoveRight(i)) => {
                        assert_eq!(window.pop_back(), Some(i))
                    }
                    MoUpdateStep::Window(MoStep::Answer(query)) => {
                        assert!(window.iter().copied().eq(queries[query].0.clone()));
                        assert!(made.iter().copied().eq(0..queries[query].1));
                        answers[query] += 1;
                    }
                    MoUpdateStep::Apply(update, range) => {
                        assert_eq!(window.front().copied(), range.clone().next());
                        made.push(update);
                    }
                    MoUpdateStep::Undo(update, range) => {
                        assert_eq!((made.pop(), window.len()), (Some(update), range.len()));
                    }
                }
            });
            assert_eq!(answers, vec![1; count]);
            assert!(steps <= 2 * 512 * 64);
        }
    }
}
