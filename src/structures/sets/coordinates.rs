use std::iter::FromIterator;
use std::ops::Deref;

/// Coordinate compression: the distinct values that were collected, in ascending order. Building
/// takes O(n log n) and a look-up O(log n). As a slice it gives `len()`, and the value of a rank.
///
/// ```
/// # use goishi::contest::*;
/// let xs: Coordinates<i64> = [50, -7, 50, 1000].iter().copied().collect();
/// assert_eq!((xs.len(), xs.rank(&50), xs[2]), (3, 1, 1000));
/// assert_eq!(xs.lower_bound(&51), 2);
/// ```
#[derive(Clone, Debug)]
pub struct Coordinates<T> {
    values: Vec<T>,
}

impl<T: Ord> Coordinates<T> {
    /// The index of `value`. Panics if it was not collected.
    #[track_caller]
    pub fn rank(&self, value: &T) -> usize {
        let rank = self.lower_bound(value);
        assert!(self.values.get(rank) == Some(value), "the value is not among the coordinates");
        rank
    }

    /// The number of coordinates below `value`, which need not be one of them.
    pub fn lower_bound(&self, value: &T) -> usize {
        self.values.partition_point(|other| other < value)
    }
}

impl<T: Ord> From<Vec<T>> for Coordinates<T> {
    fn from(mut values: Vec<T>) -> Self {
        values.sort_unstable();
        values.dedup();
        Coordinates { values }
    }
}

impl<T: Ord> FromIterator<T> for Coordinates<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Vec::from_iter(values).into()
    }
}

impl<T> Deref for Coordinates<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.values
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn ranks_count_the_distinct_values_below() {
        let mut rng = Rng::new(1);
        for len in 0..40 {
            let values: Vec<_> = (0..len).map(|_| rng.below(30)).collect();
            let coordinates: Coordinates<_> = values.iter().copied().collect();
            let below = |x| (0..x).filter(|y| values.contains(y)).count();
            assert_eq!(coordinates.len(), below(30));
            assert!((0..31).all(|x| coordinates.lower_bound(&x) == below(x)));
            assert!(values.iter().all(|&x| coordinates.rank(&x) == below(x)));
            assert!(values.iter().all(|&x| coordinates[below(x)] == x));
        }
    }

    #[test]
    fn a_missing_value_has_no_rank() {
        assert_panics("not among the coordinates", || Coordinates::from(vec![1, 3]).rank(&2));
    }
}
