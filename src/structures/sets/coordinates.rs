use std::fmt::{self, Debug};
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
#[derive(Clone)]
pub struct Coordinates<T> {
    values: Vec<T>,
    // The last of each `BLOCK` values, then of each `BLOCK` of those, and so on. A search reads one
    // block of each list, and so misses the cache far less than one that halves all the values.
    samples: Vec<Vec<T>>,
}

const GROUP: usize = if cfg!(test) { 2 } else { 4 };
const BLOCK: usize = GROUP * GROUP;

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
        let search = |block: usize, list: &Vec<T>| {
            block * BLOCK + count_below(&list[block * BLOCK..], value)
        };
        search(self.samples.iter().rev().fold(0, search), &self.values)
    }
}

/// How many of `sorted` are below `value`, which must be fewer than `BLOCK`.
#[inline]
fn count_below<T: Ord>(sorted: &[T], value: &T) -> usize {
    if sorted.len() < BLOCK {
        return sorted.iter().filter(|&other| other < value).count();
    }
    // Counting whole groups and then single values, unlike halving, waits for only two loads.
    let groups = (1..GROUP).filter(|&group| sorted[group * GROUP - 1] < *value).count();
    let rest = &sorted[groups * GROUP..][..GROUP - 1];
    groups * GROUP + rest.iter().filter(|&other| other < value).count()
}

impl<T: Ord + Clone> From<Vec<T>> for Coordinates<T> {
    fn from(mut values: Vec<T>) -> Self {
        values.sort_unstable();
        values.dedup();
        let mut samples: Vec<Vec<T>> = Vec::new();
        while let Some(list) = Some(samples.last().unwrap_or(&values)).filter(|x| x.len() >= BLOCK)
        {
            let lasts = list.chunks_exact(BLOCK).map(|block| block[BLOCK - 1].clone()).collect();
            samples.push(lasts);
        }
        Coordinates { values, samples }
    }
}

impl<T: Ord + Clone> FromIterator<T> for Coordinates<T> {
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

impl<T: Debug> Debug for Coordinates<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.values.fmt(out)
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
