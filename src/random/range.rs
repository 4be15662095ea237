use std::convert::{TryFrom, TryInto};
use std::ops::{Bound, RangeBounds};

use super::Rng;

/// A number that [`Rng::range`] can draw.
pub trait Drawable: Sized {
    /// One of `range`, each as likely as any other.
    fn draw(rng: &mut Rng, range: impl RangeBounds<Self>) -> Self;
}

impl Rng {
    /// An integer or a float in `a..b` or `a..=b`. Panics if the range is empty, lacks an end, or
    /// holds more than 2^64 integers.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let mut rng = Rng::new(1);
    /// assert!(rng.range(1..=6) <= 6 && rng.range(-1.0..1.0) < 1.0);
    /// ```
    #[inline]
    #[track_caller]
    pub fn range<T: Drawable>(&mut self, range: impl RangeBounds<T>) -> T {
        T::draw(self, range)
    }

    /// An integer from `-size` to `size`, both included, whatever the type of `size`. Panics if that
    /// is negative or does not fit in `i64`.
    #[track_caller]
    pub fn signed(&mut self, size: impl TryInto<i64>) -> i64 {
        let size = size.try_into().ok().filter(|&size| size >= 0);
        let size = size.expect("the size must be from 0 to i64::MAX");
        self.range(-size..=size)
    }
}

#[inline]
#[track_caller]
fn integer<T: Copy + TryInto<i128> + TryFrom<i128>>(
    rng: &mut Rng,
    range: impl RangeBounds<T>,
) -> T {
    let end = |bound: Bound<&T>, inward: i128| match bound {
        Bound::Included(&end) => end.try_into().ok(),
        Bound::Excluded(&end) => end.try_into().ok()?.checked_add(inward),
        Bound::Unbounded => None,
    };
    let ends = end(range.start_bound(), 1).zip(end(range.end_bound(), -1));
    let (first, last) = ends.expect("the range needs two ends that fit in i128");
    assert!(first <= last, "the range is empty");
    let span = last.checked_sub(first).and_then(|span| u64::try_from(span).ok());
    let count = u128::from(span.expect("the range holds more than 2^64 numbers")) + 1;
    let offset = (u128::from(rng.next_u64()) * count) >> 64;
    T::try_from(first + offset as i128).ok().expect("what lies between two values is a value")
}

macro_rules! drawable {
    ($($integer:ty)*; $($float:ty)*) => {
        $(impl Drawable for $integer {
            #[track_caller]
            fn draw(rng: &mut Rng, range: impl RangeBounds<Self>) -> Self {
                integer(rng, range)
            }
        })*
        $(impl Drawable for $float {
            #[track_caller]
            fn draw(rng: &mut Rng, range: impl RangeBounds<Self>) -> Self {
                let (low, high) = match (range.start_bound(), range.end_bound()) {
                    (Bound::Included(&low), Bound::Included(&high) | Bound::Excluded(&high)) => (low, high),
                    _ => panic!("the range needs two ends"),
                };
                assert!(range.contains(&low), "the range is empty");
                let value = low + (high - low) * rng.fraction() as Self;
                assert!(value.is_finite(), "the range is too wide");
                // Rounding can reach the end.
                if range.contains(&value) { value } else { low }
            }
        })*
    };
}

drawable!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize; f32 f64);

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::Rng;

    #[test]
    fn a_range_gives_all_of_its_numbers_and_no_other() {
        let mut rng = Rng::new(1);
        let seen: BTreeSet<i8> = (0..200).map(|_| rng.range(-2..3)).collect();
        assert!(seen.into_iter().eq(-2..3));
        let seen: BTreeSet<u64> = (0..200).map(|_| rng.range(u64::MAX - 1..=u64::MAX)).collect();
        assert!(seen.into_iter().eq(u64::MAX - 1..=u64::MAX));
        let signs: BTreeSet<i64> =
            (0..200).map(|_| rng.range(i64::MIN..=i64::MAX).signum()).collect();
        assert!(signs.into_iter().eq([-1, 1]));
    }

    #[test]
    #[should_panic(expected = "the range is empty")]
    fn an_empty_range_is_refused() {
        Rng::new(1).range(3usize..3);
    }

    #[test]
    fn floats_and_signed_sizes_fill_their_ranges() {
        let mut rng = Rng::new(1);
        let seen: BTreeSet<i64> = (0..200).map(|_| rng.signed(2usize)).collect();
        assert!(seen.into_iter().eq(-2..=2));
        let seen: BTreeSet<i32> =
            (0..200).map(|_| rng.range(-2.0..3.0f64).floor() as i32).collect();
        assert!(seen.into_iter().eq(-2..3));
        assert!((0..200).all(|_| rng.range(1.0..1.0 + f32::EPSILON) == 1.0));
    }

    #[test]
    fn unpredictable_generators_differ() {
        assert_ne!(Rng::unpredictable().next_u64(), Rng::unpredictable().next_u64());
    }
}
