use crate::structures::bounds::{check_index, check_range, log2};
use crate::structures::{FnOperation, Monoid, Operation};
use std::fmt::{self, Debug};
use std::iter::FromIterator;
use std::ops::RangeBounds;

/// Products of ranges while single elements change, under a [`Monoid`] or a closure. An operation
/// takes O(log n), and panics on an index or a range out of bounds.
///
/// ```
/// # use goishi::contest::*;
/// let mut tree = Segtree::<Max<i32>>::from(vec![3, 1, 4, 1, 5]);
/// tree.set(2, 0);
/// assert_eq!((tree.prod(1..4), tree.all_prod()), (1, 5));
/// assert_eq!(tree.max_right(1, |&max| max < 5), 4);
/// ```
pub struct Segtree<M: Operation> {
    len: usize,
    // Node `i` has the children `2 * i` and `2 * i + 1`. The second half holds the elements.
    nodes: Vec<M::Value>,
    captured: M::Captured,
}

impl<M: Monoid> Segtree<M> {
    /// `len` elements that are all the identity. O(n).
    pub fn new(len: usize) -> Self {
        Segtree::blank(len, ())
    }
}

impl<S: Clone, C: Fn(S, S) -> S> Segtree<FnOperation<S, C>> {
    /// A tree of `values` under `combine`, which must be associative and have `identity`. O(n).
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let modulus = 10;
    /// let tree = Segtree::with(vec![3, 7, 9], 1, |a, b| a * b % modulus);
    /// assert_eq!(tree.prod(1..), 3);
    /// ```
    pub fn with(values: Vec<S>, identity: S, combine: C) -> Self {
        Segtree::build(values, FnOperation { identity, combine })
    }
}

impl<M: Operation> Segtree<M> {
    fn blank(len: usize, captured: M::Captured) -> Self {
        Segtree { len, nodes: vec![M::neutral(&captured); 2 * len.next_power_of_two()], captured }
    }

    pub(super) fn build(values: Vec<M::Value>, captured: M::Captured) -> Self {
        let mut tree = Self::blank(values.len(), captured);
        let first = tree.leaf(0);
        tree.nodes[first..].iter_mut().zip(values).for_each(|(node, value)| *node = value);
        (1..first).rev().for_each(|node| tree.pull(node));
        tree
    }

    /// The number of elements. O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The element at `index`. O(1).
    #[track_caller]
    pub fn get(&self, index: usize) -> M::Value {
        check_index(index, self.len);
        self.nodes[self.leaf(index)].clone()
    }

    /// Replaces the element at `index`.
    #[track_caller]
    pub fn set(&mut self, index: usize, value: M::Value) {
        check_index(index, self.len);
        let mut node = self.leaf(index);
        self.nodes[node] = value;
        while node > 1 {
            node /= 2;
            self.pull(node);
        }
    }

    /// The product of the elements in `range`, from left to right.
    #[track_caller]
    pub fn prod(&self, range: impl RangeBounds<usize>) -> M::Value {
        let (start, end) = check_range(range, self.len);
        let mut left = M::neutral(&self.captured);
        let mut right = left.clone();
        if start == end {
            return left;
        }
        // The set bits of the distances to the point where the two paths part name the nodes.
        let (mut start, mut end) = (self.leaf(start), self.leaf(end));
        let middle = end & !0 << log2(start ^ end);
        while start < middle {
            let level = (middle - start).trailing_zeros();
            left = self.combine(&left, &self.nodes[start >> level]);
            start += 1 << level;
        }
        while middle < end {
            let level = end.trailing_zeros();
            end -= 1 << level;
            right = self.combine(&self.nodes[end >> level], &right);
        }
        self.combine(&left, &right)
    }

    /// The product of all elements. O(1).
    pub fn all_prod(&self) -> M::Value {
        self.nodes[1].clone()
    }

    /// The greatest `end` for which `accept(&prod(start..end))` holds. Once false, `accept` must
    /// stay false for longer ranges. Panics if it refuses the identity.
    #[track_caller]
    pub fn max_right(&self, start: usize, mut accept: impl FnMut(&M::Value) -> bool) -> usize {
        check_range(start.., self.len);
        let mut product = M::neutral(&self.captured);
        assert!(accept(&product), "the predicate must accept the empty range");
        let len = gallop(start, self.len - start, |taken, level| {
            let longer = self.combine(&product, &self.nodes[self.leaf(start + taken) >> level]);
            extend_if(&mut accept, &mut product, longer)
        });
        start + len
    }

    /// The least `start` for which `accept(&prod(start..end))` holds, on the terms of
    /// [`max_right`](Segtree::max_right).
    #[track_caller]
    pub fn min_left(&self, end: usize, mut accept: impl FnMut(&M::Value) -> bool) -> usize {
        check_range(..end, self.len);
        let mut product = M::neutral(&self.captured);
        assert!(accept(&product), "the predicate must accept the empty range");
        let len = gallop(end.wrapping_neg(), end, |taken, level| {
            let longer = self.combine(&self.nodes[(self.leaf(end - taken) >> level) - 1], &product);
            extend_if(&mut accept, &mut product, longer)
        });
        end - len
    }

    pub(super) fn captured(&self) -> &M::Captured {
        &self.captured
    }

    fn leaf(&self, index: usize) -> usize {
        self.nodes.len() / 2 + index
    }

    fn combine(&self, a: &M::Value, b: &M::Value) -> M::Value {
        M::combine(&self.captured, a, b)
    }

    fn pull(&mut self, node: usize) {
        self.nodes[node] = self.combine(&self.nodes[2 * node], &self.nodes[2 * node + 1]);
    }
}

/// Takes as many of `limit` elements as it can, in O(log n) blocks. `take(taken, level)` is offered
/// the next `1 << level` elements, only where `origin + taken` is a multiple of that.
pub(super) fn gallop(
    origin: usize,
    mut limit: usize,
    mut take: impl FnMut(usize, u32) -> bool,
) -> usize {
    let mut taken = 0;
    while taken < limit {
        let level = origin.wrapping_add(taken).trailing_zeros().min(log2(limit - taken));
        if take(taken, level) {
            taken += 1 << level;
        } else {
            limit = taken + (1 << level) - 1;
        }
    }
    taken
}

/// Replaces `product` with `longer` if that is accepted, and returns whether it was.
pub(super) fn extend_if<T>(accept: impl FnOnce(&T) -> bool, product: &mut T, longer: T) -> bool {
    let is_accepted = accept(&longer);
    if is_accepted {
        *product = longer;
    }
    is_accepted
}

/// Takes the elements in O(n).
impl<M: Monoid> From<Vec<M::S>> for Segtree<M> {
    fn from(values: Vec<M::S>) -> Self {
        Segtree::build(values, ())
    }
}

impl<M: Monoid> FromIterator<M::S> for Segtree<M> {
    fn from_iter<I: IntoIterator<Item = M::S>>(values: I) -> Self {
        Vec::from_iter(values).into()
    }
}

impl<M: Operation> Clone for Segtree<M>
where
    M::Captured: Clone,
{
    fn clone(&self) -> Self {
        Segtree { len: self.len, nodes: self.nodes.clone(), captured: self.captured.clone() }
    }
}

impl<M: Operation> Debug for Segtree<M>
where
    M::Value: Debug,
{
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.nodes[self.leaf(0)..self.leaf(self.len)].fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use crate::structures::bounds::any_range;
    use crate::structures::monoid::{Additive, Concat};

    fn check<M: Operation<Value = Vec<u8>>>(make: impl Fn(Vec<Vec<u8>>) -> Segtree<M>) {
        let mut rng = Rng::new(1);
        for len in 0..35 {
            let mut values: Vec<_> = (0..len).map(|i| vec![i as u8]).collect();
            let mut tree = make(values.clone());
            assert_eq!(format!("{tree:?}"), format!("{values:?}"));
            for _ in 0..60 {
                let range = any_range(&mut rng, len);
                let (start, end, text) = (range.start, range.end, values[range.clone()].concat());
                assert_eq!((tree.prod(range), tree.all_prod()), (text.clone(), values.concat()));
                assert_eq!(tree.max_right(start, |part| text.starts_with(part)), end);
                assert_eq!(tree.min_left(end, |part| text.ends_with(part)), start);
                if start < len {
                    assert_eq!(tree.get(start), values[start]);
                    values[start] = vec![rng.below(256) as u8];
                    tree.set(start, values[start].clone());
                }
            }
        }
    }

    #[test]
    fn agrees_with_a_plain_array() {
        check(Segtree::<Concat>::from_iter);
        check(|values| Segtree::with(values, vec![], |a, b| [a, b].concat()).clone());
    }

    #[test]
    fn a_search_asks_a_logarithmic_number_of_questions() {
        let tree = Segtree::<Additive<usize>>::from(vec![1; 4000]);
        for start in (0..1000).step_by(7) {
            let mut questions = 0;
            let accept = |&sum: &usize| {
                questions += 1;
                sum <= 3 * start
            };
            assert_eq!(tree.max_right(start, accept), 4 * start);
            assert!(questions <= 25);
        }
    }

    #[test]
    fn refuses_broken_preconditions() {
        let mut tree = Segtree::<Additive<i32>>::new(3);
        assert_panics("index 3 is outside 0..3", || tree.set(3, 1));
        assert_panics("index 3 is outside 0..3", || tree.get(3));
        assert_panics("range 0..4", || tree.prod(..4));
        assert_panics("range 4..3", || tree.max_right(4, |_| true));
        assert_panics("must accept the empty range", || tree.min_left(3, |_| false));
    }
}
