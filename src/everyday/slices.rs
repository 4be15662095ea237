use std::collections::BTreeMap;
use std::ops::Add;

/// Methods that contests want of slices, vectors and arrays.
///
/// ```
/// # use goishi::contest::*;
/// let a = vec![2, 2, 5];
/// assert_eq!((a.lower_bound(&2), a.upper_bound(&2)), (0, 2));
/// assert_eq!(a.prefix_sums(), [0, 2, 4, 9]);
/// assert_eq!(a.counts()[&2], 2);
/// assert_eq!(a.run_lengths(), [(2, 2), (5, 1)]);
/// assert_eq!([30, 10, 20].sorted_indices(), [1, 2, 0]);
/// ```
pub trait Slices<T>: AsRef<[T]> {
    /// How many items are less than `value`, in a sorted slice. O(log n).
    fn lower_bound(&self, value: &T) -> usize
    where
        T: PartialOrd,
    {
        self.as_ref().partition_point(|item| item < value)
    }

    /// How many items are at most `value`, in a sorted slice. O(log n).
    fn upper_bound(&self, value: &T) -> usize
    where
        T: PartialOrd,
    {
        self.as_ref().partition_point(|item| item <= value)
    }

    /// The sums of the first 0, 1, ..., n items, so that `l..r` sums to `sums[r] - sums[l]`. They
    /// must fit the items' type.
    #[doc(alias("cumsum", "prefix_sum"))]
    fn prefix_sums(&self) -> Vec<T>
    where
        T: Clone + Default + Add<Output = T>,
    {
        let mut sums = Vec::with_capacity(self.as_ref().len() + 1);
        let mut sum = T::default();
        for item in self.as_ref() {
            sums.push(sum.clone());
            sum = sum + item.clone();
        }
        sums.push(sum);
        sums
    }

    /// How often each value occurs. O(n log n).
    fn counts(&self) -> BTreeMap<T, usize>
    where
        T: Clone + Ord,
    {
        // A map is built much faster from sorted keys than by inserting them.
        let mut sorted = self.as_ref().to_vec();
        sorted.sort_unstable();
        sorted.run_lengths().into_iter().collect()
    }

    /// Each run of equal neighbours, as its value and its length.
    #[doc(alias("rle", "run_length_encoding"))]
    fn run_lengths(&self) -> Vec<(T, usize)>
    where
        T: Clone + PartialEq,
    {
        let mut runs: Vec<(T, usize)> = Vec::new();
        for item in self.as_ref() {
            match runs.last_mut() {
                Some((value, len)) if *value == *item => *len += 1,
                _ => runs.push((item.clone(), 1)),
            }
        }
        runs
    }

    /// The indices in the order of their items, and of themselves among equals. O(n log n).
    #[doc(alias = "argsort")]
    fn sorted_indices(&self) -> Vec<usize>
    where
        T: Ord,
    {
        let items = self.as_ref();
        let mut indices: Vec<usize> = (0..items.len()).collect();
        indices.sort_by_key(|&i| &items[i]);
        indices
    }
}

impl<T> Slices<T> for [T] {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;

    #[test]
    fn agree_with_their_definitions() {
        let mut rng = Rng::new(1);
        for len in (0..9).cycle().take(200) {
            let items: Vec<usize> = (0..len).map(|_| rng.below(4)).collect();
            let sums = (0..=len).map(|end| items[..end].iter().sum::<usize>());
            assert!(sums.eq(items.prefix_sums()));

            let runs = items.chunk_by(|a, b| a == b).map(|run| (run[0], run.len()));
            assert!(runs.eq(items.run_lengths()));

            let places = |value| (0..len).filter(|&i| items[i] == value).collect::<Vec<_>>();
            assert!((0..4).flat_map(places).eq(items.sorted_indices()));
            let counts = (0..4).map(|value| (value, places(value).len()));
            assert!(counts.filter(|&(_, count)| count > 0).eq(items.counts()));

            let mut sorted = items.clone();
            sorted.sort();
            for value in 0..5 {
                let less = items.iter().filter(|&&item| item < value).count();
                assert_eq!(sorted.lower_bound(&value), less);
                assert_eq!(sorted.upper_bound(&value), less + places(value).len());
            }
        }
    }
}
