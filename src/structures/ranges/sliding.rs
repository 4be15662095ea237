use std::collections::VecDeque;

/// The least element of each of `values.windows(width)`. O(n). Panics if `width` is 0.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(sliding_min(&[3, 1, 4, 2, 5], 2), [1, 1, 2, 2]);
/// ```
#[track_caller]
pub fn sliding_min<T: PartialOrd + Clone>(values: &[T], width: usize) -> Vec<T> {
    sliding_best(values, width, T::lt)
}

/// The greatest element of each of `values.windows(width)`. O(n). Panics if `width` is 0.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(sliding_max(&[3, 1, 4, 2, 5], 2), [3, 4, 4, 5]);
/// ```
#[track_caller]
pub fn sliding_max<T: PartialOrd + Clone>(values: &[T], width: usize) -> Vec<T> {
    sliding_best(values, width, T::gt)
}

#[track_caller]
fn sliding_best<T: Clone>(values: &[T], width: usize, beats: impl Fn(&T, &T) -> bool) -> Vec<T> {
    assert!(width > 0, "a window cannot be empty");
    // The indices in the window that no later one beats.
    let mut unbeaten = VecDeque::new();
    let mut best = Vec::new();
    for (index, value) in values.iter().enumerate() {
        while matches!(unbeaten.back(), Some(&last) if beats(value, &values[last])) {
            unbeaten.pop_back();
        }
        unbeaten.push_back(index);
        if index - unbeaten[0] == width {
            unbeaten.pop_front();
        }
        if index + 1 >= width {
            best.push(values[unbeaten[0]].clone());
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn both_agree_with_scanning_each_window() {
        let mut rng = Rng::new(1);
        for len in 0..30 {
            let values: Vec<_> = (0..len).map(|_| rng.below(9)).collect();
            for width in 1..len + 3 {
                let windows = values.windows(width).map(<[_]>::iter);
                assert!(
                    sliding_min(&values, width).iter().eq(windows.clone().flat_map(Iterator::min))
                );
                assert!(sliding_max(&values, width).iter().eq(windows.flat_map(Iterator::max)));
            }
        }
    }

    #[test]
    fn refuses_an_empty_window() {
        assert_panics("cannot be empty", || sliding_min(&[1], 0));
    }
}
