mod descents;
mod node;

use self::node::Node;
use crate::structures::bounds::{check_index, check_range};
use crate::structures::{Action, Amounts, FnAction, MapMonoid, Monoid, RangeAssign};
use std::fmt::{self, Debug};
use std::iter::FromIterator;
use std::ops::RangeBounds;

/// A [`LazySegtree`](super::LazySegtree) whose elements can be inserted, removed, reversed, cut off
/// and appended: what an implicit treap is used for. The operation need not commute. Each call
/// takes O(log n), and panics on an index or a range out of bounds. It holds under 2³² elements.
/// Where no map is applied, name [`Unmapped`](crate::structures::Unmapped) as the action.
///
/// ```
/// # use goishi::contest::*;
/// let mut list = Sequence::<RangeAdd<Additive<i64>>>::from(vec![1, 2, 3]);
/// list.insert(0, 9);
/// list.reverse(1..);
/// list.apply_range(..2, 10);
/// let tail = list.split_off(3);
/// assert_eq!((list.to_vec(), tail.prod(..)), (vec![19, 13, 2], 1));
/// ```
pub struct Sequence<A: Action> {
    root: Node<A>,
    captured: A::Captured,
}

impl<A: MapMonoid> Sequence<A> {
    /// No elements.
    pub fn new() -> Self {
        Sequence::build(Vec::new(), ())
    }
}

impl<S: Clone, F: Clone, C, A, P> Sequence<FnAction<S, F, C, A, P>>
where
    C: Fn(S, S) -> S,
    A: Fn(F, S, usize) -> S,
    P: Fn(F, F) -> F,
{
    /// A sequence of `values`, on the terms of [`LazySegtree::with`](super::LazySegtree::with).
    /// O(n).
    pub fn with(values: Vec<S>, identity: S, combine: C, act: A, compose: P) -> Self {
        Sequence::build(values, FnAction::new(identity, combine, act, compose))
    }
}

impl<T: Copy, M: Amounts<S = T>> Sequence<RangeAssign<M>> {
    /// Replaces each element in `range` with `value`.
    #[track_caller]
    pub fn assign_range(&mut self, range: impl RangeBounds<usize>, value: T) {
        self.apply_range(range, Some(value));
    }
}

impl<A: Action> Sequence<A> {
    fn build(values: Vec<A::Value>, captured: A::Captured) -> Self {
        Sequence { root: Node::build(&captured, values), captured }
    }

    /// The number of elements. O(1).
    pub fn len(&self) -> usize {
        self.root.len()
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The element at `index`.
    #[track_caller]
    pub fn get(&self, index: usize) -> A::Value {
        check_index(index, self.len());
        self.prod(index..=index)
    }

    /// Replaces the element at `index`.
    #[track_caller]
    pub fn set(&mut self, index: usize, value: A::Value) {
        check_index(index, self.len());
        self.root.edit(&self.captured, index, |leaf, offset| leaf[offset] = value);
    }

    /// Puts `value` at `index`, which may be the length, and moves the later elements up.
    #[track_caller]
    pub fn insert(&mut self, index: usize, value: A::Value) {
        check_index(index, self.len() + 1);
        self.root.edit(&self.captured, index, |leaf, offset| leaf.insert(offset, value));
        self.root.settle_root(&self.captured);
    }

    /// Puts `value` at the end.
    pub fn push(&mut self, value: A::Value) {
        self.insert(self.len(), value);
    }

    /// Takes out the element at `index`, and moves the later ones down.
    #[track_caller]
    pub fn remove(&mut self, index: usize) -> A::Value {
        check_index(index, self.len());
        let value = self.root.edit(&self.captured, index, Vec::remove);
        self.root.settle_root(&self.captured);
        value
    }

    /// The product of the elements in `range`, from left to right.
    #[track_caller]
    pub fn prod(&self, range: impl RangeBounds<usize>) -> A::Value {
        let (start, end) = check_range(range, self.len());
        if start == end {
            return A::neutral(&self.captured);
        }
        self.root.prod(&self.captured, start, end, false)
    }

    /// The product of all elements. O(1).
    pub fn all_prod(&self) -> A::Value {
        self.prod(..)
    }

    /// Applies `map` to each element in `range`.
    #[track_caller]
    pub fn apply_range(&mut self, range: impl RangeBounds<usize>, map: A::Map) {
        let (start, end) = check_range(range, self.len());
        if start < end {
            self.root.apply(&self.captured, start, end, &A::pending(map));
        }
    }

    /// Reverses the order of the elements in `range`.
    #[track_caller]
    pub fn reverse(&mut self, range: impl RangeBounds<usize>) {
        let (start, end) = check_range(range, self.len());
        if start < end {
            self.root.reverse(&self.captured, start, end - 1);
            self.root.settle_root(&self.captured);
        }
    }

    /// Takes out the elements from `index` on, which may be the length.
    #[track_caller]
    pub fn split_off(&mut self, index: usize) -> Self
    where
        A::Captured: Clone,
    {
        check_index(index, self.len() + 1);
        let mut tail = Sequence::build(Vec::new(), self.captured.clone());
        if index == 0 {
            tail.append(self);
        } else if index < self.len() {
            tail.root = self.root.split_off(&self.captured, index);
            tail.root.settle_root(&self.captured);
            self.root.settle_root(&self.captured);
        }
        tail
    }

    /// Moves all elements of `other` to the end.
    pub fn append(&mut self, other: &mut Self) {
        let tail = std::mem::replace(&mut other.root, Node::empty(&self.captured));
        if self.is_empty() {
            self.root = tail;
        } else if tail.len() > 0 {
            self.root.append(&self.captured, tail);
            self.root.settle_root(&self.captured);
        }
    }

    /// The elements. O(n log n).
    pub fn to_vec(&self) -> Vec<A::Value> {
        (0..self.len()).map(|index| self.get(index)).collect()
    }
}

impl<A: MapMonoid> Default for Sequence<A> {
    fn default() -> Self {
        Self::new()
    }
}

/// Takes the elements in O(n).
impl<A: MapMonoid> From<Vec<<A::M as Monoid>::S>> for Sequence<A> {
    fn from(values: Vec<<A::M as Monoid>::S>) -> Self {
        Sequence::build(values, ())
    }
}

impl<A: MapMonoid> FromIterator<<A::M as Monoid>::S> for Sequence<A> {
    fn from_iter<I: IntoIterator<Item = <A::M as Monoid>::S>>(values: I) -> Self {
        Vec::from_iter(values).into()
    }
}

impl<A: Action> Clone for Sequence<A>
where
    A::Captured: Clone,
{
    fn clone(&self) -> Self {
        Sequence { root: self.root.clone(), captured: self.captured.clone() }
    }
}

impl<A: Action> Debug for Sequence<A>
where
    A::Value: Debug,
{
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.to_vec().fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use crate::structures::Additive;
    use crate::structures::bounds::any_range;
    use crate::structures::map_monoid::Affine;

    fn check<A>(make: impl Fn(Vec<Vec<u8>>) -> Sequence<A>)
    where
        A: Action<Value = Vec<u8>, Map = (u8, u8), Captured: Clone>,
    {
        let mut rng = Rng::new(1);
        for len in [0, 1, 3, 9, 28, 150] {
            let mut values: Vec<_> = (0..len).map(|i| vec![i as u8]).collect();
            let mut list = make(values.clone());
            for _ in 0..250 {
                let range = any_range(&mut rng, values.len());
                let index = rng.below(values.len() + 1);
                let map = (rng.below(256) as u8 | 1, rng.below(256) as u8);
                assert_eq!(list.prod(range.clone()), values[range.clone()].concat());
                match rng.below(6) {
                    0 => {
                        values.insert(index, vec![map.1]);
                        list.insert(index, vec![map.1]);
                    }
                    1 if index < list.len() => assert_eq!(list.remove(index), values.remove(index)),
                    2 if index < list.len() => {
                        values[index] = vec![map.1];
                        list.set(index, vec![map.1]);
                    }
                    3 => {
                        values.rotate_left(index);
                        let mut tail = list.split_off(index);
                        tail.append(&mut list);
                        list = tail;
                    }
                    4 => {
                        list.apply_range(range.clone(), map);
                        values[range].iter_mut().for_each(|x| *x = Affine::mapping(&map, x));
                    }
                    _ => {
                        list.reverse(range.clone());
                        values[range].reverse();
                    }
                }
                assert!(list.root.is_balanced());
            }
            assert_eq!(format!("{:?}", list.clone()), format!("{values:?}"));
        }
    }

    #[test]
    fn agrees_with_a_plain_array() {
        check(Sequence::<Affine>::from_iter);
    }

    #[test]
    fn agrees_with_a_plain_array_under_closures() {
        let act = |f, text: Vec<u8>, len| {
            assert_eq!(text.len(), len);
            Affine::mapping(&f, &text)
        };
        let compose = |f, g| Affine::composition(&f, &g);
        check(|values| Sequence::with(values, vec![], |a, b| [a, b].concat(), act, compose));
    }

    #[test]
    fn a_map_reaches_a_logarithmic_number_of_nodes() {
        let calls = std::cell::Cell::new(0);
        let act = |f: usize, sum: usize, len: usize| {
            calls.set(calls.get() + 1);
            sum + f * len
        };
        let mut list = Sequence::with(vec![0; 3usize.pow(8)], 0, |a, b| a + b, act, |f, g| f + g);
        for start in (1..3000).step_by(100) {
            list.apply_range(start..2 * start, 1);
            assert!(calls.take() <= 8 * 2 * 12);
        }
    }

    #[test]
    fn assigns_plain_values() {
        let mut list = Sequence::<RangeAssign<Additive<i32>>>::from(vec![1, 2, 3]);
        list.assign_range(1.., 10);
        assert_eq!((list.to_vec(), list.all_prod()), (vec![1, 10, 10], 21));
    }

    #[test]
    fn refuses_broken_preconditions() {
        let mut list = Sequence::<Affine>::new();
        assert_panics("index 0 is outside 0..0", || list.set(0, vec![]));
        assert_panics("index 1 is outside 0..1", || list.insert(1, vec![]));
        assert_panics("index 1 is outside 0..1", || list.split_off(1));
        assert_panics("range 0..1", || list.reverse(..1));
    }
}
