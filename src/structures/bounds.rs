//! Arithmetic on indices and ranges, and checks that panic at the caller's line.

use std::ops::{Bound, RangeBounds};

#[inline]
#[track_caller]
pub(crate) fn check_index(index: usize, len: usize) {
    assert!(index < len, "index {} is outside 0..{}", index, len);
}

/// The start and the excluded end of `range`, which must lie within `0..len`.
#[inline]
#[track_caller]
pub(crate) fn check_range(range: impl RangeBounds<usize>, len: usize) -> (usize, usize) {
    let start = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&before) => before.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&last) => last.saturating_add(1),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => len,
    };
    assert!(
        start <= end && end <= len,
        "range {}..{} is reversed or outside 0..{}",
        start,
        end,
        len
    );
    (start, end)
}

/// Whether `value` comes before `range`.
pub(crate) fn is_before<T: PartialOrd>(value: &T, range: &impl RangeBounds<T>) -> bool {
    !(range.start_bound(), Bound::Unbounded).contains(value)
}

/// Whether `value` comes after `range`.
pub(crate) fn is_after<T: PartialOrd>(value: &T, range: &impl RangeBounds<T>) -> bool {
    !(Bound::Unbounded, range.end_bound()).contains(value)
}

/// The start and the excluded end of the elements of `sorted` that lie in `range`.
pub(crate) fn positions<T: PartialOrd>(sorted: &[T], range: impl RangeBounds<T>) -> (usize, usize) {
    let start = sorted.partition_point(|value| is_before(value, &range));
    (start, start.max(sorted.partition_point(|value| !is_after(value, &range))))
}

/// The length that all `rows` must have; 0 if there are none.
#[track_caller]
pub(crate) fn common_width<T>(rows: &[impl AsRef<[T]>]) -> usize {
    let width = rows.first().map_or(0, |row| row.as_ref().len());
    for (i, row) in rows.iter().enumerate() {
        let len = row.as_ref().len();
        assert!(len == width, "row {} has {} columns, row 0 has {}", i, len, width);
    }
    width
}

/// The place of the highest set bit of `n`, which must not be 0.
#[inline]
pub(crate) fn log2(n: usize) -> u32 {
    usize::BITS - 1 - n.leading_zeros()
}

/// A range within `0..len`, perhaps an empty one.
#[cfg(test)]
pub(crate) fn any_range(rng: &mut crate::random::Rng, len: usize) -> std::ops::Range<usize> {
    let (a, b) = (rng.below(len + 1), rng.below(len + 1));
    a.min(b)..a.max(b)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;

    #[test]
    fn takes_every_form_of_range() {
        assert_eq!(check_range(.., 5), (0, 5));
        assert_eq!(check_range(5.., 5), (5, 5));
        assert_eq!(check_range(1..=4, 5), (1, 5));
        assert_eq!(check_range((Bound::Excluded(1), Bound::Excluded(3)), 5), (2, 3));
        assert_panics("range 6..5 is reversed", || check_range(6.., 5));
        assert_panics("outside 0..5", || check_range(..=usize::MAX, 5));
    }
}
