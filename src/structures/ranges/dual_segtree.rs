use super::segtree::gallop;
use crate::structures::bounds::{check_index, check_range, log2};
use crate::structures::{FnOperation, Monoid, Operation};
use std::fmt::{self, Debug};
use std::iter::FromIterator;
use std::ops::RangeBounds;

/// Single elements while ranges change, under a [`Monoid`] or a closure, which need not commute:
/// a [`LazySegtree`](super::LazySegtree) without products, and faster. An operation takes O(log n),
/// and panics on an index or a range out of bounds.
///
/// ```
/// # use goishi::contest::*;
/// let mut highest = DualSegtree::<Max<i32>>::from(vec![3, 1, 4]);
/// highest.apply_range(1.., 2);
/// assert_eq!((highest.get(1), highest.get(2)), (2, 4));
/// ```
pub struct DualSegtree<M: Operation> {
    len: usize,
    // Node `i` has the children `2 * i` and `2 * i + 1`, and the leaves are the second half. An
    // element is the product from its leaf up to the root.
    nodes: Vec<M::Value>,
    captured: M::Captured,
}

impl<M: Monoid> DualSegtree<M> {
    /// `len` elements that are all the identity. O(n).
    pub fn new(len: usize) -> Self {
        vec![M::identity(); len].into()
    }
}

impl<S: Clone, C: Fn(S, S) -> S> DualSegtree<FnOperation<S, C>> {
    /// A tree of `values` under `combine`, which must be associative and have `identity`. O(n).
    pub fn with(values: Vec<S>, identity: S, combine: C) -> Self {
        DualSegtree::build(values, FnOperation { identity, combine })
    }
}

impl<M: Operation> DualSegtree<M> {
    fn build(values: Vec<M::Value>, captured: M::Captured) -> Self {
        let len = values.len();
        let leaves = len.next_power_of_two();
        let mut nodes = vec![M::neutral(&captured); 2 * leaves];
        nodes[leaves..].iter_mut().zip(values).for_each(|(node, value)| *node = value);
        DualSegtree { len, nodes, captured }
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
        let mut node = self.nodes.len() / 2 + index;
        let mut value = self.nodes[node].clone();
        while node > 1 {
            node /= 2;
            value = M::combine(&self.captured, &value, &self.nodes[node]);
        }
        value
    }

    /// Replaces the element at `index`.
    #[track_caller]
    pub fn set(&mut self, index: usize, value: M::Value) {
        check_index(index, self.len);
        let leaf = self.nodes.len() / 2 + index;
        self.clear_above(leaf, 0);
        self.nodes[leaf] = value;
    }

    /// Replaces each element `x` in `range` with the product of `x`, on the left, and `factor`.
    #[track_caller]
    pub fn apply_range(&mut self, range: impl RangeBounds<usize>, factor: M::Value) {
        let (start, end) = check_range(range, self.len);
        let leaves = self.nodes.len() / 2;
        for &cut in &[leaves + start, leaves + end] {
            self.clear_above(cut, cut.trailing_zeros());
        }
        gallop(start, end - start, |taken, level| {
            let node = (leaves + start + taken) >> level;
            self.nodes[node] = M::combine(&self.captured, &self.nodes[node], &factor);
            true
        });
    }

    /// Hands down what the ancestors of `leaf` hold, as far as the one at `level`.
    fn clear_above(&mut self, leaf: usize, level: u32) {
        for level in (level + 1..log2(self.nodes.len())).rev() {
            let node = leaf >> level;
            let factor = std::mem::replace(&mut self.nodes[node], M::neutral(&self.captured));
            for child in &mut self.nodes[2 * node..2 * node + 2] {
                *child = M::combine(&self.captured, child, &factor);
            }
        }
    }
}

/// Takes the elements in O(n).
impl<M: Monoid> From<Vec<M::S>> for DualSegtree<M> {
    fn from(values: Vec<M::S>) -> Self {
        DualSegtree::build(values, ())
    }
}

impl<M: Monoid> FromIterator<M::S> for DualSegtree<M> {
    fn from_iter<I: IntoIterator<Item = M::S>>(values: I) -> Self {
        Vec::from_iter(values).into()
    }
}

impl<M: Operation> Clone for DualSegtree<M>
where
    M::Captured: Clone,
{
    fn clone(&self) -> Self {
        DualSegtree { len: self.len, nodes: self.nodes.clone(), captured: self.captured.clone() }
    }
}

impl<M: Operation> Debug for DualSegtree<M>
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
        for len in 0..20 {
            let mut values: Vec<_> = (0..len).map(|i| vec![i as u8]).collect();
            let mut tree = DualSegtree::<Concat>::from(values.clone());
            for step in 0..30 {
                let range = any_range(&mut rng, len);
                if step % 5 == 4 && range.start < len {
                    tree.set(range.start, vec![step]);
                    values[range.start] = vec![step];
                } else {
                    tree.apply_range(range.clone(), vec![step]);
                    values[range].iter_mut().for_each(|value| value.push(step));
                }
                assert!((0..len).all(|i| tree.get(i) == values[i]));
            }
        }
    }

    #[test]
    fn refuses_a_place_out_of_bounds() {
        let mut tree = DualSegtree::<Concat>::new(3);
        assert_panics("index 3 is outside 0..3", || tree.get(3));
        assert_panics("range 0..4", || tree.apply_range(..4, vec![]));
    }
}
