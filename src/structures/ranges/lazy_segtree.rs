use super::segtree::{extend_if, gallop};
use crate::structures::bounds::{check_index, check_range, log2};
use crate::structures::{Action, Amounts, FnAction, MapMonoid, Monoid, RangeAssign};
use std::fmt::{self, Debug};
use std::iter::FromIterator;
use std::ops::RangeBounds;

/// Products of ranges while maps change ranges, under a [`MapMonoid`] or closures. An operation
/// takes O(log n), and panics on an index or a range out of bounds.
///
/// ```
/// # use goishi::contest::*;
/// let mut sums = LazySegtree::<RangeAdd<Additive<i64>>>::new(5);
/// sums.apply_range(1..4, 10);
/// assert_eq!(sums.prod(2..), 20);
///
/// let mut least = LazySegtree::<RangeAssign<Min<i32>>>::from(vec![3, 1, 4, 1, 5]);
/// least.assign_range(..2, 7);
/// assert_eq!(least.max_right(0, |&min| min > 1), 3);
/// ```
pub struct LazySegtree<A: Action> {
    len: usize,
    height: u32,
    // Node `i` has the children `2 * i` and `2 * i + 1`. The second half holds the elements.
    values: Vec<A::Value>,
    // For each inner node, the map that its value has had and its children have not.
    pending: Vec<A::Pending>,
    captured: A::Captured,
}

impl<A: MapMonoid> LazySegtree<A> {
    /// `len` elements that are all the identity. O(n).
    pub fn new(len: usize) -> Self {
        LazySegtree::blank(len, ())
    }
}

impl<S: Clone, F: Clone, C, A, P> LazySegtree<FnAction<S, F, C, A, P>>
where
    C: Fn(S, S) -> S,
    A: Fn(F, S, usize) -> S,
    P: Fn(F, F) -> F,
{
    /// A tree of `values` under `combine`, which must be associative and have `identity`. O(n).
    /// `act(f, x, len)` is what the map `f` makes of `x`, the product of `len` elements, and
    /// `compose(f, g)` is the map that applies `g`, then `f`. The maps need no identity.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let modulus = 100;
    /// let mut tree = LazySegtree::with(
    ///     vec![1, 2, 3],
    ///     0,
    ///     |x, y| (x + y) % modulus,
    ///     |(a, b), sum, len| (a * sum + b * len) % modulus,
    ///     |(a, b), (c, d)| (a * c % modulus, (a * d + b) % modulus),
    /// );
    /// tree.apply_range(1.., (20, 5));
    /// assert_eq!(tree.prod(..), 11);
    /// ```
    pub fn with(values: Vec<S>, identity: S, combine: C, act: A, compose: P) -> Self {
        LazySegtree::build(values, FnAction::new(identity, combine, act, compose))
    }
}

impl<T: Copy, M: Amounts<S = T>> LazySegtree<RangeAssign<M>> {
    /// Replaces each element in `range` with `value`.
    #[track_caller]
    pub fn assign_range(&mut self, range: impl RangeBounds<usize>, value: T) {
        self.apply_range(range, Some(value));
    }
}

impl<A: Action> LazySegtree<A> {
    fn blank(len: usize, captured: A::Captured) -> Self {
        let leaves = len.next_power_of_two();
        let values = vec![A::neutral(&captured); 2 * leaves];
        let pending = vec![A::idle(); leaves];
        LazySegtree { len, height: log2(leaves), values, pending, captured }
    }

    fn build(values: Vec<A::Value>, captured: A::Captured) -> Self {
        let mut tree = Self::blank(values.len(), captured);
        let first = tree.leaf(0);
        tree.values[first..].iter_mut().zip(values).for_each(|(node, value)| *node = value);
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

    /// The element at `index`.
    #[track_caller]
    pub fn get(&self, index: usize) -> A::Value {
        check_index(index, self.len);
        self.prod(index..=index)
    }

    /// Replaces the element at `index`.
    #[track_caller]
    pub fn set(&mut self, index: usize, value: A::Value) {
        check_index(index, self.len);
        let leaf = self.leaf(index);
        (1..=self.height).rev().for_each(|level| self.push(leaf >> level, level));
        self.values[leaf] = value;
        (1..=self.height).for_each(|level| self.pull(leaf >> level));
    }

    /// The product of the elements in `range`, from left to right.
    #[track_caller]
    pub fn prod(&self, range: impl RangeBounds<usize>) -> A::Value {
        let (start, end) = check_range(range, self.len);
        if start == end {
            return A::neutral(&self.captured);
        }
        // Climbs from both ends, and applies what is pending to the part gathered so far.
        let (first, last) = (self.leaf(start), self.leaf(end - 1));
        let mut left = self.values[first].clone();
        let mut right = self.values[last].clone();
        let mut joined = 0;
        if first < last {
            joined = log2(first ^ last) + 1;
            for level in 1..joined {
                let (a, b) = (first >> (level - 1), last >> (level - 1));
                let mask = (1 << level) - 1;
                if a % 2 == 0 {
                    left = self.combine(&left, &self.values[a + 1]);
                }
                if b % 2 == 1 {
                    right = self.combine(&self.values[b - 1], &right);
                }
                left = self.settled(a / 2, &left, (!first & mask) + 1);
                right = self.settled(b / 2, &right, (last & mask) + 1);
            }
            left = self.combine(&left, &right);
        }
        (joined.max(1)..=self.height)
            .fold(left, |product, level| self.settled(first >> level, &product, end - start))
    }

    /// The product of all elements. O(1).
    pub fn all_prod(&self) -> A::Value {
        self.values[1].clone()
    }

    /// Applies `map` to the element at `index`.
    #[track_caller]
    pub fn apply(&mut self, index: usize, map: A::Map) {
        check_index(index, self.len);
        self.apply_range(index..=index, map);
    }

    /// Applies `map` to each element in `range`.
    #[track_caller]
    pub fn apply_range(&mut self, range: impl RangeBounds<usize>, map: A::Map) {
        let (start, end) = check_range(range, self.len);
        let (start, end) = (self.leaf(start), self.leaf(end));
        if start == end {
            return;
        }
        let map = A::pending(map);
        let cuts = [start, end];
        cuts.iter().for_each(|&cut| self.open(cut));
        gallop(start, end - start, |taken, level| {
            self.receive((start + taken) >> level, level, &map);
            true
        });
        for &cut in &cuts {
            (cut.trailing_zeros() + 1..=self.height).for_each(|level| self.pull(cut >> level));
        }
    }

    /// The greatest `end` for which `accept(&prod(start..end))` holds. Once false, `accept` must
    /// stay false for longer ranges. Panics if it refuses the identity.
    #[track_caller]
    pub fn max_right(&mut self, start: usize, accept: impl FnMut(&A::Value) -> bool) -> usize {
        check_range(start.., self.len);
        start + self.search(start, true, accept)
    }

    /// The least `start` for which `accept(&prod(start..end))` holds, on the terms of
    /// [`max_right`](LazySegtree::max_right).
    #[track_caller]
    pub fn min_left(&mut self, end: usize, accept: impl FnMut(&A::Value) -> bool) -> usize {
        check_range(..end, self.len);
        end - self.search(end, false, accept)
    }

    /// The length of the longest accepted range that begins, or else ends, at `index`.
    #[track_caller]
    fn search(
        &mut self,
        index: usize,
        begins: bool,
        mut accept: impl FnMut(&A::Value) -> bool,
    ) -> usize {
        let mut product = A::neutral(&self.captured);
        assert!(accept(&product), "the predicate must accept the empty range");
        let cut = self.leaf(index);
        let (origin, limit) =
            if begins { (index, self.len - index) } else { (index.wrapping_neg(), index) };
        // Every block hangs off the path to one of the two ends, or one level below the last block.
        self.open(cut);
        self.open(self.leaf(self.len));
        gallop(origin, limit, |taken, level| {
            let node = if begins { cut + taken } else { cut - taken - 1 } >> level;
            if node > 1 {
                self.push(node / 2, level + 1);
            }
            let (a, b) = if begins {
                (&product, &self.values[node])
            } else {
                (&self.values[node], &product)
            };
            let longer = self.combine(a, b);
            extend_if(&mut accept, &mut product, longer)
        })
    }

    fn leaf(&self, index: usize) -> usize {
        self.pending.len() + index
    }

    fn combine(&self, a: &A::Value, b: &A::Value) -> A::Value {
        A::combine(&self.captured, a, b)
    }

    /// The `product` of `len` elements below `node`, after the map that is pending there.
    fn settled(&self, node: usize, product: &A::Value, len: usize) -> A::Value {
        A::act(&self.captured, &self.pending[node], product, len)
    }

    /// Empties the nodes that reach across the left edge of the leaf `cut`.
    fn open(&mut self, cut: usize) {
        for level in (cut.trailing_zeros() + 1..self.height + 1).rev() {
            self.push(cut >> level, level);
        }
    }

    fn receive(&mut self, node: usize, level: u32, map: &A::Pending) {
        self.values[node] = A::act(&self.captured, map, &self.values[node], 1 << level);
        if let Some(pending) = self.pending.get_mut(node) {
            *pending = A::compose(&self.captured, map, pending);
        }
    }

    fn push(&mut self, node: usize, level: u32) {
        let map = std::mem::replace(&mut self.pending[node], A::idle());
        self.receive(2 * node, level - 1, &map);
        self.receive(2 * node + 1, level - 1, &map);
    }

    fn pull(&mut self, node: usize) {
        self.values[node] = self.combine(&self.values[2 * node], &self.values[2 * node + 1]);
    }
}

/// Takes the elements in O(n).
impl<A: MapMonoid> From<Vec<<A::M as Monoid>::S>> for LazySegtree<A> {
    fn from(values: Vec<<A::M as Monoid>::S>) -> Self {
        LazySegtree::build(values, ())
    }
}

impl<A: MapMonoid> FromIterator<<A::M as Monoid>::S> for LazySegtree<A> {
    fn from_iter<I: IntoIterator<Item = <A::M as Monoid>::S>>(values: I) -> Self {
        Vec::from_iter(values).into()
    }
}

impl<A: Action> Clone for LazySegtree<A>
where
    A::Captured: Clone,
{
    fn clone(&self) -> Self {
        LazySegtree {
            values: self.values.clone(),
            pending: self.pending.clone(),
            captured: self.captured.clone(),
            ..*self
        }
    }
}

impl<A: Action> Debug for LazySegtree<A>
where
    A::Value: Debug,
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
    use crate::structures::map_monoid::Affine;

    fn check<A>(make: impl Fn(Vec<Vec<u8>>) -> LazySegtree<A>)
    where
        A: Action<Value = Vec<u8>, Map = (u8, u8)>,
    {
        let mut rng = Rng::new(1);
        for len in 0..35 {
            let mut values: Vec<_> = (0..len).map(|i| vec![i as u8]).collect();
            let mut tree = make(values.clone());
            for _ in 0..200 {
                let range = any_range(&mut rng, len);
                let (start, end, text) = (range.start, range.end, values[range.clone()].concat());
                let map = (rng.below(256) as u8 | 1, rng.below(256) as u8);
                match rng.below(9) {
                    0 => assert_eq!((tree.prod(range), tree.all_prod()), (text, values.concat())),
                    1 => assert_eq!(tree.max_right(start, |part| text.starts_with(part)), end),
                    2 => assert_eq!(tree.min_left(end, |part| text.ends_with(part)), start),
                    3 if start < len => assert_eq!(tree.get(start), values[start]),
                    4 if start < len => {
                        values[start] = vec![map.1];
                        tree.set(start, vec![map.1]);
                    }
                    5 if start < len => {
                        values[start] = Affine::mapping(&map, &values[start]);
                        tree.apply(start, map);
                    }
                    _ => {
                        values[start..end].iter_mut().for_each(|x| *x = Affine::mapping(&map, x));
                        tree.apply_range(range, map);
                    }
                }
            }
            assert_eq!(format!("{tree:?}"), format!("{values:?}"));
        }
    }

    #[test]
    fn agrees_with_a_plain_array() {
        check(LazySegtree::<Affine>::from_iter);
    }

    #[test]
    fn agrees_with_a_plain_array_under_closures() {
        let act = |f, text: Vec<u8>, len| {
            assert_eq!(text.len(), len);
            Affine::mapping(&f, &text)
        };
        let compose = |f, g| Affine::composition(&f, &g);
        check(|values| {
            LazySegtree::with(values, vec![], |a, b| [a, b].concat(), act, compose).clone()
        });
    }

    #[test]
    fn refuses_broken_preconditions() {
        let mut tree = LazySegtree::<Affine>::new(3);
        assert_panics("index 3 is outside 0..3", || tree.set(3, vec![]));
        assert_panics("index 3 is outside 0..3", || tree.get(3));
        assert_panics("index 3 is outside 0..3", || tree.apply(3, (1, 0)));
        assert_panics("range 0..4", || tree.prod(..4));
        assert_panics("range 0..4", || tree.apply_range(..4, (1, 0)));
        assert_panics("range 0..4", || tree.min_left(4, |_| true));
        assert_panics("must accept the empty range", || tree.max_right(0, |_| false));
    }
}
