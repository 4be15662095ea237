use crate::structures::bounds::{check_index, check_range};
use std::fmt::{self, Debug};
use std::iter::FromIterator;
use std::ops::{AddAssign, Range, RangeBounds, Sub};

/// Sums of ranges while single elements change. An operation takes O(log n), and panics on an
/// index or a range out of bounds. The sum of every range must fit in `T`.
///
/// ```
/// # use goishi::contest::*;
/// let mut tree = FenwickTree::from(vec![3i64, 1, 4, 1]);
/// tree.add(1, 10);
/// assert_eq!((tree.sum(1..3), tree.sum(..)), (15, 19));
/// assert_eq!(tree.max_prefix(|sum| sum < 18), 2);
/// ```
#[derive(Clone)]
pub struct FenwickTree<T> {
    // Node `i` holds the sum of the elements `i & (i + 1)..=i`.
    nodes: Vec<T>,
    zero: T,
}

impl<T: Copy + AddAssign + Sub<Output = T>> FenwickTree<T> {
    /// `len` elements that are all `zero`, which must be the zero of `T`. O(n).
    pub fn new(len: usize, zero: T) -> Self {
        FenwickTree { nodes: vec![zero; len], zero }
    }

    /// The number of elements. O(1).
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds `amount` to the element at `index`.
    #[track_caller]
    pub fn add(&mut self, mut index: usize, amount: T) {
        check_index(index, self.nodes.len());
        while let Some(node) = self.nodes.get_mut(index) {
            *node += amount;
            index |= index + 1;
        }
    }

    /// Subtracts `amount` from the element at `index`, as an unsigned `T` cannot by adding.
    pub(crate) fn subtract(&mut self, mut index: usize, amount: T) {
        while let Some(node) = self.nodes.get_mut(index) {
            *node = *node - amount;
            index |= index + 1;
        }
    }

    /// The sum of the elements in `range`.
    #[track_caller]
    pub fn sum(&self, range: impl RangeBounds<usize>) -> T {
        sum_nodes(check_range(range, self.len()), self.zero, |index| self.nodes[index])
    }

    /// For a tree that is used the other way round: adds `amount` to each element of `range`.
    pub(crate) fn spread(&mut self, range: Range<usize>, amount: T) {
        for_each_node((range.start, range.end), |index, is_surplus| {
            let change = if is_surplus { self.zero - amount } else { amount };
            self.nodes[index] += change;
        });
    }

    /// What [`spread`](Self::spread) has added to the element at `index`.
    pub(crate) fn gather(&self, mut index: usize) -> T {
        let mut sum = self.zero;
        while let Some(&node) = self.nodes.get(index) {
            sum += node;
            index |= index + 1;
        }
        sum
    }

    /// The greatest `end` for which `accept(sum(..end))` holds. Once false, `accept` must stay
    /// false for longer prefixes. Panics if it refuses zero.
    #[track_caller]
    pub fn max_prefix(&self, mut accept: impl FnMut(T) -> bool) -> usize {
        assert!(accept(self.zero), "the predicate must accept the empty range");
        self.longest_prefix(accept).0
    }

    /// [`max_prefix`](Self::max_prefix), and the sum of that prefix.
    pub(crate) fn longest_prefix(&self, mut accept: impl FnMut(T) -> bool) -> (usize, T) {
        let mut end = 0;
        let mut sum = self.zero;
        let mut step = self.nodes.len().next_power_of_two();
        while step > 0 {
            if let Some(&(mut longer)) = self.nodes.get(end + step - 1) {
                longer += sum;
                if accept(longer) {
                    end += step;
                    sum = longer;
                }
            }
            step /= 2;
        }
        (end, sum)
    }
}

/// The sum of the elements `start..end` of a Fenwick tree whose nodes `node` gives.
pub(crate) fn sum_nodes<T: Copy + AddAssign + Sub<Output = T>>(
    ends: (usize, usize),
    zero: T,
    node: impl Fn(usize) -> T,
) -> T {
    let mut sums = [zero; 2];
    for_each_node(ends, |index, is_surplus| sums[is_surplus as usize] += node(index));
    sums[0] - sums[1]
}

/// Visits the nodes of the prefix `..end`, and then those of the surplus `..start`, but not those
/// of both.
#[inline]
fn for_each_node((mut start, mut end): (usize, usize), mut visit: impl FnMut(usize, bool)) {
    while end > start {
        visit(end - 1, false);
        end &= end - 1;
    }
    while start > end {
        visit(start - 1, true);
        start &= start - 1;
    }
}

/// Takes the elements in O(n).
impl<T: Copy + AddAssign + Default> From<Vec<T>> for FenwickTree<T> {
    fn from(mut nodes: Vec<T>) -> Self {
        for i in 0..nodes.len() {
            let sum = nodes[i];
            if let Some(parent) = nodes.get_mut(i | (i + 1)) {
                *parent += sum;
            }
        }
        FenwickTree { nodes, zero: T::default() }
    }
}

impl<T: Copy + AddAssign + Default> FromIterator<T> for FenwickTree<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Vec::from_iter(values).into()
    }
}

impl<T: Copy + AddAssign + Sub<Output = T> + Debug> Debug for FenwickTree<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_list().entries((0..self.len()).map(|index| self.sum(index..=index))).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use crate::structures::bounds::any_range;

    #[test]
    fn agrees_with_a_plain_array() {
        let mut rng = Rng::new(1);
        for len in 0..40 {
            let mut values: Vec<_> = (0..len).map(|_| len % 3 * rng.below(3)).collect();
            let is_zero = len % 3 == 0;
            let mut tree =
                if is_zero { FenwickTree::new(len, 0) } else { values.iter().copied().collect() };
            for _ in 0..50 {
                let (range, limit) = (any_range(&mut rng, len), rng.below(100));
                assert_eq!(tree.sum(range.clone()), values[range.clone()].iter().sum());
                let end = (0..=len).rfind(|&end| values[..end].iter().sum::<usize>() <= limit);
                assert_eq!(Some(tree.max_prefix(|sum| sum <= limit)), end);
                if range.start < len {
                    tree.add(range.start, limit % 4);
                    values[range.start] += limit % 4;
                }
            }
        }
    }

    #[test]
    fn refuses_broken_preconditions() {
        let mut tree = FenwickTree::new(3, 0);
        assert_panics("index 3 is outside 0..3", || tree.add(3, 1));
        assert_panics("range 0..4", || tree.sum(..4));
        assert_panics("must accept the empty range", || tree.max_prefix(|sum| sum > 0));
    }
}
