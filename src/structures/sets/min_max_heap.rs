//! An interval heap. Each node of a binary tree holds a low and a high value, side by side, and all
//! values below it lie between the two. Only the last node may have a single value.

use std::fmt::{self, Debug};
use std::iter::FromIterator;

/// A `BinaryHeap` that gives its least value as well as its greatest. A change takes O(log n).
///
/// ```
/// # use goishi::contest::*;
/// let mut heap = MinMaxHeap::from(vec![3, 1, 4]);
/// heap.push(2);
/// assert_eq!((heap.pop_first(), heap.pop_last()), (Some(1), Some(4)));
/// assert_eq!((heap.first(), heap.last()), (Some(&2), Some(&3)));
/// ```
#[derive(Clone)]
pub struct MinMaxHeap<T> {
    // The node whose low value is at `i` has the children at `2 * i + 2` and `2 * i + 4`.
    values: Vec<T>,
}

impl<T: Ord> MinMaxHeap<T> {
    /// No values.
    pub fn new() -> Self {
        MinMaxHeap { values: Vec::new() }
    }

    /// The number of values. O(1).
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// The least value. O(1).
    pub fn first(&self) -> Option<&T> {
        self.values.first()
    }

    /// The greatest value. O(1).
    pub fn last(&self) -> Option<&T> {
        self.values.get(1).or_else(|| self.first())
    }

    /// Adds `value`.
    pub fn push(&mut self, value: T) {
        self.values.push(value);
        self.rise(self.len() - 1);
    }

    /// Removes the least value.
    pub fn pop_first(&mut self) -> Option<T> {
        self.take(0, T::lt)
    }

    /// Removes the greatest value.
    pub fn pop_last(&mut self) -> Option<T> {
        self.take(1, T::gt)
    }

    /// Removes the root's value on `side`. The last value takes its place and sinks to a leaf
    /// unasked, as that is where most belong; from there it rises.
    #[inline]
    fn take(&mut self, side: usize, beats: impl Fn(&T, &T) -> bool) -> Option<T> {
        if self.len() <= 2 {
            return if side < self.len() {
                Some(self.values.remove(side))
            } else {
                self.values.pop()
            };
        }
        let taken = self.values.swap_remove(side);
        let values = &mut self.values[..];
        let last = values.len() - 1;
        let mut index = side;
        while 2 * (index - side) + 2 <= last {
            // A single value is both the low and the high one of its node.
            let left = last.min(2 * index - side + 2);
            let right = if left - side + 2 <= last { last.min(left + 2) } else { left };
            let child = left + (right - left) * usize::from(beats(&values[right], &values[left]));
            values.swap(index, child);
            index = child;
        }
        self.rise(index);
        Some(taken)
    }

    /// Puts in its place the value at `index`, in a leaf.
    fn rise(&mut self, mut index: usize) {
        let values = &mut self.values[..];
        if index | 1 < values.len() && values[index | 1] < values[index & !1] {
            values.swap(index, index ^ 1);
            index ^= 1;
        }
        while index >= 2 {
            let low = (index / 2 - 1) & !1;
            let parent = if values[index] < values[low] {
                low
            } else if values[index] > values[low + 1] {
                low + 1
            } else {
                break;
            };
            values.swap(index, parent);
            index = parent;
        }
    }
}

impl<T: Ord> Default for MinMaxHeap<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Ord> From<Vec<T>> for MinMaxHeap<T> {
    fn from(values: Vec<T>) -> Self {
        values.into_iter().collect()
    }
}

impl<T: Ord> FromIterator<T> for MinMaxHeap<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut heap = Self::new();
        values.into_iter().for_each(|value| heap.push(value));
        heap
    }
}

impl<T: Debug> Debug for MinMaxHeap<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.values.fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;
    use std::collections::VecDeque;

    #[test]
    fn agrees_with_a_sorted_list() {
        let mut rng = Rng::new(1);
        for round in 0..100 {
            let mut heap = MinMaxHeap::new();
            let mut sorted = VecDeque::new();
            for step in 0..4 * round {
                match rng.below(if step < 2 * round { 6 } else { 3 }) {
                    0 => assert_eq!(heap.pop_first(), sorted.pop_front()),
                    1 => assert_eq!(heap.pop_last(), sorted.pop_back()),
                    _ => {
                        let value = rng.below(1 + round);
                        heap.push(value);
                        sorted.insert(sorted.partition_point(|&x| x < value), value);
                    }
                }
                assert_eq!((heap.first(), heap.last()), (sorted.front(), sorted.back()));
                assert_eq!(heap.len(), sorted.len());
            }
        }
    }
}
