use super::Monoid;
use super::bounds::{check_range, log2};
use std::cmp::Ordering;
use std::ops::RangeBounds;

/// Products of ranges of a fixed sequence, each in O(1), after O(n log n) time and memory. Its
/// ranges do not overlap, so any [`Monoid`] will do, a sum as well as a minimum.
///
/// ```
/// # use goishi::prelude::*;
/// let table = SparseTable::<Min<u32>>::from(vec![3, 1, 4, 2, 5]);
/// assert_eq!((table.prod(2..), table.prod(..=2)), (2, 1));
/// ```
pub struct SparseTable<M: Monoid> {
    values: Vec<M::S>,
    // The products from each element to the end of its block, and from the start of it.
    tails: Vec<M::S>,
    heads: Vec<M::S>,
    // Row `k` has spans of `2 << k` blocks, and for each block the product from there to the middle
    // of its span. Row 0 thus holds the blocks themselves.
    rows: Vec<Vec<M::S>>,
}

// A table over blocks, not elements, is small enough to stay in the cache.
const BLOCK: usize = 16;

impl<M: Monoid> SparseTable<M> {
    /// The product of the elements in `range`, from left to right, in at most 16 operations.
    /// Panics if it is out of bounds.
    #[track_caller]
    pub fn prod(&self, range: impl RangeBounds<usize>) -> M::S {
        let (start, end) = check_range(range, self.values.len());
        if start == end || start / BLOCK == (end - 1) / BLOCK {
            let values = self.values[start..end].iter();
            return values.fold(M::identity(), |product, x| M::binary_operation(&product, x));
        }
        let (first, last) = (start / BLOCK + 1, (end - 1) / BLOCK - 1);
        let middle = match first.cmp(&last) {
            Ordering::Greater => M::identity(),
            Ordering::Equal => self.rows[0][first].clone(),
            Ordering::Less => {
                let row = &self.rows[log2(first ^ last) as usize];
                M::binary_operation(&row[first], &row[last])
            }
        };
        M::binary_operation(&M::binary_operation(&self.tails[start], &middle), &self.heads[end - 1])
    }

    /// Running products within each chunk of `len`, from its end where `backward` says so.
    fn running(values: &[M::S], len: usize, backward: impl Fn(usize) -> bool) -> Vec<M::S> {
        let mut products = values.to_vec();
        for (index, chunk) in products.chunks_mut(len).enumerate() {
            if backward(index) {
                for i in (1..chunk.len()).rev() {
                    chunk[i - 1] = M::binary_operation(&chunk[i - 1], &chunk[i]);
                }
            } else {
                for i in 1..chunk.len() {
                    chunk[i] = M::binary_operation(&chunk[i - 1], &chunk[i]);
                }
            }
        }
        products
    }
}

impl<M: Monoid> From<Vec<M::S>> for SparseTable<M> {
    fn from(values: Vec<M::S>) -> Self {
        let tails = Self::running(&values, BLOCK, |_| true);
        let heads = Self::running(&values, BLOCK, |_| false);
        let mut rows = vec![tails.iter().step_by(BLOCK).cloned().collect::<Vec<_>>()];
        while 1 << rows.len() < rows[0].len() {
            rows.push(Self::running(&rows[0], 1 << rows.len(), |half| half % 2 == 0));
        }
        SparseTable { values, tails, heads, rows }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use crate::structures::monoid::Concat;

    #[test]
    fn agrees_with_a_plain_array_on_every_range() {
        let mut rng = Rng::new(1);
        for len in [0, 1, 2, 15, 16, 17, 32, 33, 64, 65, 165] {
            let values: Vec<_> = (0..len).map(|_| vec![rng.below(256) as u8]).collect();
            let table = SparseTable::<Concat>::from(values.clone());
            for (start, end) in (0..=len).flat_map(|end| (0..=end).map(move |start| (start, end))) {
                assert_eq!(table.prod(start..end), values[start..end].concat());
            }
        }
    }

    #[test]
    fn refuses_a_range_out_of_bounds() {
        assert_panics("range 0..1", || SparseTable::<Concat>::from(vec![]).prod(..1));
    }
}
