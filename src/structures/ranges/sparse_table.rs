use crate::structures::bounds::{check_range, log2};
use crate::structures::{FnOperation, Monoid, Operation};
use std::cmp::Ordering;
use std::fmt::{self, Debug};
use std::iter::FromIterator;
use std::ops::RangeBounds;

/// Products of ranges of a fixed sequence, each in O(1), after O(n log n) time and memory. Its
/// ranges do not overlap, so any [`Monoid`] or closure will do, a sum as well as a minimum.
///
/// ```
/// # use goishi::contest::*;
/// let table = SparseTable::<Min<u32>>::from(vec![3, 1, 4, 2, 5]);
/// assert_eq!((table.prod(2..), table.prod(..=2)), (2, 1));
/// ```
pub struct SparseTable<M: Operation> {
    values: Vec<M::Value>,
    // The products from each element to the end of its block, and from the start of it.
    tails: Vec<M::Value>,
    heads: Vec<M::Value>,
    // Row `k` has spans of `2 << k` blocks, and for each block the product from there to the middle
    // of its span. Row 0 thus holds the blocks themselves.
    rows: Vec<Vec<M::Value>>,
    captured: M::Captured,
}

// A table over blocks, not elements, is small enough to stay in the cache.
const BLOCK: usize = 16;

impl<S: Clone, C: Fn(S, S) -> S> SparseTable<FnOperation<S, C>> {
    /// A table of `values` under `combine`, which must be associative and have `identity`.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// assert_eq!(SparseTable::with(vec![12, 18, 5], 0, gcd).prod(..2), 6);
    /// ```
    pub fn with(values: Vec<S>, identity: S, combine: C) -> Self {
        SparseTable::build(values, FnOperation { identity, combine })
    }
}

impl<M: Operation> SparseTable<M> {
    fn build(values: Vec<M::Value>, captured: M::Captured) -> Self {
        let tails = Self::running(&captured, &values, BLOCK, |_| true);
        let heads = Self::running(&captured, &values, BLOCK, |_| false);
        let mut rows = vec![tails.iter().step_by(BLOCK).cloned().collect::<Vec<_>>()];
        while 1 << rows.len() < rows[0].len() {
            rows.push(Self::running(&captured, &rows[0], 1 << rows.len(), |half| half % 2 == 0));
        }
        SparseTable { values, tails, heads, rows, captured }
    }

    /// The number of elements. O(1).
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The product of the elements in `range`, from left to right, in at most 16 operations.
    /// Panics if it is out of bounds.
    #[track_caller]
    pub fn prod(&self, range: impl RangeBounds<usize>) -> M::Value {
        let (start, end) = check_range(range, self.values.len());
        if start == end || start / BLOCK == (end - 1) / BLOCK {
            let values = self.values[start..end].iter();
            return values.fold(M::neutral(&self.captured), |product, x| self.combine(&product, x));
        }
        let (first, last) = (start / BLOCK + 1, (end - 1) / BLOCK - 1);
        let middle = match first.cmp(&last) {
            Ordering::Greater => M::neutral(&self.captured),
            Ordering::Equal => self.rows[0][first].clone(),
            Ordering::Less => {
                let row = &self.rows[log2(first ^ last) as usize];
                self.combine(&row[first], &row[last])
            }
        };
        self.combine(&self.combine(&self.tails[start], &middle), &self.heads[end - 1])
    }

    fn combine(&self, a: &M::Value, b: &M::Value) -> M::Value {
        M::combine(&self.captured, a, b)
    }

    /// Running products within each chunk of `len`, from its end where `backward` says so.
    fn running(
        captured: &M::Captured,
        values: &[M::Value],
        len: usize,
        backward: impl Fn(usize) -> bool,
    ) -> Vec<M::Value> {
        let mut products = values.to_vec();
        for (index, chunk) in products.chunks_mut(len).enumerate() {
            if backward(index) {
                for i in (1..chunk.len()).rev() {
                    chunk[i - 1] = M::combine(captured, &chunk[i - 1], &chunk[i]);
                }
            } else {
                for i in 1..chunk.len() {
                    chunk[i] = M::combine(captured, &chunk[i - 1], &chunk[i]);
                }
            }
        }
        products
    }
}

impl<M: Monoid> From<Vec<M::S>> for SparseTable<M> {
    fn from(values: Vec<M::S>) -> Self {
        SparseTable::build(values, ())
    }
}

impl<M: Monoid> FromIterator<M::S> for SparseTable<M> {
    fn from_iter<I: IntoIterator<Item = M::S>>(values: I) -> Self {
        Vec::from_iter(values).into()
    }
}

impl<M: Operation> Clone for SparseTable<M>
where
    M::Captured: Clone,
{
    fn clone(&self) -> Self {
        SparseTable {
            values: self.values.clone(),
            tails: self.tails.clone(),
            heads: self.heads.clone(),
            rows: self.rows.clone(),
            captured: self.captured.clone(),
        }
    }
}

impl<M: Operation> Debug for SparseTable<M>
where
    M::Value: Debug,
{
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.values.fmt(out)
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
            let table = SparseTable::<Concat>::from_iter(values.clone()).clone();
            let by_closure = SparseTable::with(values.clone(), vec![], |a, b| [a, b].concat());
            assert_eq!(format!("{table:?}"), format!("{values:?}"));
            for (start, end) in (0..=len).flat_map(|end| (0..=end).map(move |start| (start, end))) {
                let text = values[start..end].concat();
                assert_eq!(table.prod(start..end), text);
                assert_eq!(by_closure.prod(start..end), text);
            }
        }
    }

    #[test]
    fn refuses_a_range_out_of_bounds() {
        assert_panics("range 0..1", || SparseTable::<Concat>::from(vec![]).prod(..1));
    }
}
