use crate::numbers::Integer;
use std::collections::BTreeMap;
use std::fmt::{self, Debug};
use std::iter::FromIterator;
use std::ops::{Bound, Range, RangeBounds};

/// A set of integers below `T::MAX`, kept as its maximal intervals. An operation takes amortised
/// O(log intervals). A reversed range is empty. The number of members must fit in `T`.
///
/// ```
/// # use goishi::contest::*;
/// let mut set = IntervalSet::new();
/// set.insert(0..10i64);
/// assert_eq!(set.insert(5..=19), 10);
/// set.remove(3..5);
/// assert!(set.iter().eq([0..3, 5..20]));
/// assert_eq!((set.len(), set.first_absent(7)), (18, 20));
/// ```
#[derive(Clone, Default, PartialEq, Eq)]
pub struct IntervalSet<T> {
    // From each start to its end.
    intervals: BTreeMap<T, T>,
    len: T,
}

impl<T: Integer> IntervalSet<T> {
    /// No members.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the integers in `range`, and returns how many were new.
    pub fn insert(&mut self, range: impl RangeBounds<T>) -> T {
        let Range { mut start, end } = half_open(range);
        if start >= end {
            return T::ZERO;
        }
        let added = end - start - self.remove(start..end);
        self.len += end - start;
        let end = self.intervals.remove(&end).unwrap_or(end);
        if let Some(touching) = self.last_before(start).filter(|last| last.end == start) {
            start = touching.start;
        }
        self.intervals.insert(start, end);
        added
    }

    /// Removes the integers in `range`, and returns how many were members.
    pub fn remove(&mut self, range: impl RangeBounds<T>) -> T {
        let Range { start, end } = half_open(range);
        let mut removed = T::ZERO;
        while let Some(old) = self.last_before(end).filter(|old| start < old.end.min(end)) {
            removed += old.end.min(end) - old.start.max(start);
            if old.start < start {
                self.intervals.insert(old.start, start);
            } else {
                self.intervals.remove(&old.start);
            }
            if end < old.end {
                self.intervals.insert(end, old.end);
            }
        }
        self.len -= removed;
        removed
    }

    /// The interval that holds `x`.
    pub fn interval_of(&self, x: T) -> Option<Range<T>> {
        let (&start, &end) = self.intervals.range(..=x).next_back()?;
        (x < end).then(|| start..end)
    }

    /// Whether `x` is a member.
    pub fn contains(&self, x: T) -> bool {
        self.interval_of(x).is_some()
    }

    /// The least member from `x` on.
    pub fn first_present(&self, x: T) -> Option<T> {
        if self.contains(x) {
            Some(x)
        } else {
            self.intervals.range(x..).next().map(|next| *next.0)
        }
    }

    /// The least integer from `x` on that is no member; from 0, the mex.
    pub fn first_absent(&self, x: T) -> T {
        self.interval_of(x).map_or(x, |interval| interval.end)
    }

    /// The number of members. O(1).
    pub fn len(&self) -> T {
        self.len
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.intervals.is_empty()
    }

    /// The intervals, ascending. Its `len()` counts them in O(1).
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Range<T>> + ExactSizeIterator + '_ {
        self.intervals.iter().map(|(&start, &end)| start..end)
    }

    /// The last interval that starts below `x`.
    fn last_before(&self, x: T) -> Option<Range<T>> {
        self.intervals.range(..x).next_back().map(|(&start, &end)| start..end)
    }
}

fn half_open<T: Integer>(range: impl RangeBounds<T>) -> Range<T> {
    let after = |x: T| T::from_magnitude(1).and_then(|one| x.try_add(one)).unwrap_or(T::MAX);
    let start = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&before) => after(before),
        Bound::Unbounded => T::MIN,
    };
    let end = match range.end_bound() {
        Bound::Included(&last) => after(last),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => T::MAX,
    };
    start..end
}

impl<T: Integer, R: RangeBounds<T>> FromIterator<R> for IntervalSet<T> {
    fn from_iter<I: IntoIterator<Item = R>>(ranges: I) -> Self {
        let mut set = Self::new();
        for range in ranges {
            set.insert(range);
        }
        set
    }
}

impl<T: Integer> Debug for IntervalSet<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_list().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;

    #[test]
    fn agrees_with_an_array_of_bools() {
        let mut rng = Rng::new(1);
        let mut set = IntervalSet::new();
        let mut members = [false; 41];
        for _ in 0..3000 {
            let start = 2 + rng.below(30);
            let range = start..start + rng.below(10) - 2;
            let is_insert = rng.below(2) == 0;
            let changed = range.clone().filter(|&x| members[x] != is_insert).count();
            range.clone().for_each(|x| members[x] = is_insert);
            assert_eq!(if is_insert { set.insert(range) } else { set.remove(range) }, changed);

            assert_eq!(set.len(), members.iter().filter(|&&is_member| is_member).count());
            let starts = (1..41).filter(|&x| members[x] && !members[x - 1]);
            let ends = (1..41).filter(|&x| !members[x] && members[x - 1]);
            assert!(set.iter().eq(starts.zip(ends).map(|(start, end)| start..end)));
            let x = rng.below(41);
            assert_eq!(set.first_present(x), (x..41).find(|&y| members[y]));
            assert_eq!(Some(set.first_absent(x)), (x..41).find(|&y| !members[y]));
        }
    }

    #[test]
    fn takes_ranges_to_the_edges_of_the_type() {
        let mut set: IntervalSet<i8> = [-128..=-100, 100..=127].into_iter().collect();
        assert_eq!(format!("{set:?}"), "[-128..-99, 100..127]");
        assert_eq!(set.remove((Bound::Excluded(-128), Bound::Unbounded)), 55);
        assert_eq!(set.remove(..), 1);
    }
}
