//! A node may stand for copies of one value, and then what lies below it is stale. To reach into
//! such a node, a change rebuilds the path from the leaf up, squaring the value at each level. So
//! no node needs a power of its own, which would cost a factor of log n.

use crate::structures::bounds::{check_index, check_range, log2};
use crate::structures::{FnOperation, Monoid, Operation};
use std::fmt::{self, Debug};
use std::iter::FromIterator;
use std::ops::RangeBounds;

/// Products of ranges while ranges are assigned one value, under any [`Monoid`] or closure. An
/// operation takes O(log n), and panics on an index or a range out of bounds.
///
/// ```
/// # use goishi::contest::*;
/// let mut products = AssignSegtree::<Multiplicative<u64>>::from(vec![3, 1, 4, 1]);
/// products.assign_range(1.., 2);
/// assert_eq!(products.prod(..3), 12);
/// ```
pub struct AssignSegtree<M: Operation> {
    len: usize,
    // Node `i` has the children `2 * i` and `2 * i + 1`. The second half holds the elements.
    products: Vec<M::Value>,
    // For each inner node, the value of all its elements, if its children do not know it.
    assigned: Vec<Option<M::Value>>,
    captured: M::Captured,
}

impl<M: Monoid> AssignSegtree<M> {
    /// `len` elements that are all the identity. O(n).
    pub fn new(len: usize) -> Self {
        vec![M::identity(); len].into()
    }
}

impl<S: Clone, C: Fn(S, S) -> S> AssignSegtree<FnOperation<S, C>> {
    /// A tree of `values` under `combine`, which must be associative and have `identity`. O(n).
    pub fn with(values: Vec<S>, identity: S, combine: C) -> Self {
        AssignSegtree::build(values, FnOperation { identity, combine })
    }
}

impl<M: Operation> AssignSegtree<M> {
    fn build(values: Vec<M::Value>, captured: M::Captured) -> Self {
        let len = values.len();
        let leaves = len.next_power_of_two();
        let mut products = vec![M::neutral(&captured); 2 * leaves];
        products[leaves..].iter_mut().zip(values).for_each(|(node, value)| *node = value);
        let mut tree = AssignSegtree { len, products, assigned: vec![None; leaves], captured };
        (1..leaves).rev().for_each(|node| tree.pull(node));
        tree
    }

    /// The number of elements. O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The element at `index`.
    #[track_caller]
    pub fn get(&self, index: usize) -> M::Value {
        check_index(index, self.len);
        self.prod(index..=index)
    }

    /// The product of the elements in `range`, from left to right.
    #[track_caller]
    pub fn prod(&self, range: impl RangeBounds<usize>) -> M::Value {
        let (start, end) = check_range(range, self.len);
        if start == end {
            return M::neutral(&self.captured);
        }
        self.prod_below(1, self.assigned.len(), start, end)
    }

    /// The product of all elements. O(1).
    pub fn all_prod(&self) -> M::Value {
        self.products[1].clone()
    }

    /// Replaces each element in `range` with `value`.
    #[track_caller]
    pub fn assign_range(&mut self, range: impl RangeBounds<usize>, value: M::Value) {
        let (start, end) = check_range(range, self.len);
        let cuts = [self.assigned.len() + start, self.assigned.len() + end];
        cuts.iter().for_each(|&cut| self.open(cut));
        let [mut left, mut right] = cuts;
        let mut power = value.clone();
        while left < right {
            if left % 2 == 1 {
                self.assign(left, &value, &power);
            }
            if right % 2 == 1 {
                self.assign(right - 1, &value, &power);
            }
            left -= left / 2;
            right /= 2;
            if left < right {
                power = self.combine(&power, &power);
            }
        }
        for level in 1..=log2(self.assigned.len()) {
            for &cut in cuts.iter().filter(|cut| cut.trailing_zeros() < level) {
                self.pull(cut >> level);
            }
        }
    }

    /// The product of `start..end`, which is not empty, among the `len` elements of `node`.
    fn prod_below(&self, node: usize, len: usize, start: usize, end: usize) -> M::Value {
        let half = len / 2;
        if end - start == len {
            self.products[node].clone()
        } else if let Some(value) = &self.assigned[node] {
            self.power(value, end - start)
        } else if end <= half {
            self.prod_below(2 * node, half, start, end)
        } else if half <= start {
            self.prod_below(2 * node + 1, half, start - half, end - half)
        } else {
            let left = self.prod_below(2 * node, half, start, half);
            self.combine(&left, &self.prod_below(2 * node + 1, half, 0, end - half))
        }
    }

    fn power(&self, value: &M::Value, count: usize) -> M::Value {
        (0..log2(count)).rev().fold(value.clone(), |half, place| {
            let even = self.combine(&half, &half);
            if count >> place & 1 == 1 { self.combine(&even, value) } else { even }
        })
    }

    /// Brings up to date the children of the nodes that reach across the left edge of leaf `cut`,
    /// and leaves the products of those nodes to be pulled.
    fn open(&mut self, cut: usize) {
        let lowest = cut.trailing_zeros();
        let mut levels = (lowest + 1..log2(self.products.len())).rev();
        let found = levels.find_map(|level| Some((level, self.assigned[cut >> level].take()?)));
        if let Some((highest, value)) = found {
            let mut power = self.power(&value, 1 << lowest);
            self.assign(cut >> lowest, &value, &power);
            for level in lowest..highest {
                self.assign(cut >> level ^ 1, &value, &power);
                self.assigned[cut >> (level + 1)] = None;
                power = self.combine(&power, &power);
            }
        }
    }

    fn assign(&mut self, node: usize, value: &M::Value, power: &M::Value) {
        self.products[node] = power.clone();
        if let Some(assigned) = self.assigned.get_mut(node) {
            *assigned = Some(value.clone());
        }
    }

    fn combine(&self, a: &M::Value, b: &M::Value) -> M::Value {
        M::combine(&self.captured, a, b)
    }

    fn pull(&mut self, node: usize) {
        self.products[node] = self.combine(&self.products[2 * node], &self.products[2 * node + 1]);
    }
}

/// Takes the elements in O(n).
impl<M: Monoid> From<Vec<M::S>> for AssignSegtree<M> {
    fn from(values: Vec<M::S>) -> Self {
        AssignSegtree::build(values, ())
    }
}

impl<M: Monoid> FromIterator<M::S> for AssignSegtree<M> {
    fn from_iter<I: IntoIterator<Item = M::S>>(values: I) -> Self {
        Vec::from_iter(values).into()
    }
}

impl<M: Operation> Clone for AssignSegtree<M>
where
    M::Captured: Clone,
{
    fn clone(&self) -> Self {
        AssignSegtree {
            len: self.len,
            products: self.products.clone(),
            assigned: self.assigned.clone(),
            captured: self.captured.clone(),
        }
    }
}

impl<M: Operation> Debug for AssignSegtree<M>
where
    M::Value: Debug,
{
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_list().entries((0..self.len).map(|index| self.get(index))).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use crate::structures::bounds::any_range;
    use crate::structures::monoid::Concat;

    #[test]
    fn agrees_with_a_plain_array() {
        let mut rng = Rng::new(1);
        for len in 0..35 {
            let mut values: Vec<_> = (0..len).map(|i| vec![i as u8]).collect();
            let mut tree = AssignSegtree::<Concat>::from(values.clone());
            for step in 0..50 {
                let range = any_range(&mut rng, len);
                tree.assign_range(range.clone(), vec![step, 99]);
                values[range].fill(vec![step, 99]);
                let range = any_range(&mut rng, len);
                assert_eq!(tree.prod(range.clone()), values[range].concat());
                assert_eq!(tree.all_prod(), values.concat());
            }
            assert_eq!(format!("{tree:?}"), format!("{values:?}"));
        }
    }

    #[test]
    fn refuses_a_place_out_of_bounds() {
        let mut tree = AssignSegtree::<Concat>::new(3);
        assert_panics("index 3 is outside 0..3", || tree.get(3));
        assert_panics("range 0..4", || tree.assign_range(..4, vec![]));
    }
}
