mod pool;

use self::pool::{Node, Pool, left_len};
use crate::structures::bounds::{check_index, check_range};
use crate::structures::{Action, FnAction, MapMonoid, Monoid, Unmapped};
use std::cell::RefCell;
use std::fmt::{self, Debug};
use std::iter::FromIterator;
use std::ops::RangeBounds;
use std::rc::Rc;

/// A [`PersistentLazySegtree`] under a plain [`Monoid`].
///
/// ```
/// # use goishi::contest::*;
/// let before = PersistentSegtree::<Max<i32>>::from(vec![3, 1, 4]);
/// let mut after = before.clone();
/// after.set(2, 0);
/// assert_eq!((before.prod(1..), after.prod(1..)), (4, 1));
/// ```
pub type PersistentSegtree<M> = PersistentLazySegtree<Unmapped<M>>;

/// A [`LazySegtree`](super::LazySegtree) whose `clone` takes O(1), so every version can be kept.
/// It is also sparse: `new` and `filled` take O(log² n), so it may have 10⁹ elements or more. An
/// operation takes O(log n), and panics on an index or a range out of bounds. A change takes as
/// much memory, which is freed with the last clone.
///
/// ```
/// # use goishi::contest::*;
/// let mut sums = PersistentLazySegtree::<RangeAdd<Additive<i64>>>::new(1_000_000_000);
/// let zeros = sums.clone();
/// sums.apply_range(5.., 2);
/// sums.copy_range(&zeros, 10..);
/// assert_eq!((sums.all_prod(), zeros.all_prod()), (10, 0));
/// ```
pub struct PersistentLazySegtree<A: Action> {
    len: usize,
    root: Node<A>,
    pool: Rc<RefCell<Pool<A>>>,
}

impl<A: MapMonoid> PersistentLazySegtree<A> {
    /// `len` elements that are all the identity.
    pub fn new(len: usize) -> Self {
        Self::filled(len, A::M::identity())
    }

    /// `len` copies of `value`.
    pub fn filled(len: usize, value: <A::M as Monoid>::S) -> Self {
        Self::build(len, (), |pool| pool.fill(len, &value))
    }
}

impl<S: Clone, F: Clone, C, A, P> PersistentLazySegtree<FnAction<S, F, C, A, P>>
where
    C: Fn(S, S) -> S,
    A: Fn(F, S, usize) -> S,
    P: Fn(F, F) -> F,
{
    /// A tree of `values`, on the terms of [`LazySegtree::with`](super::LazySegtree::with). O(n).
    pub fn with(values: Vec<S>, identity: S, combine: C, act: A, compose: P) -> Self {
        let action = FnAction::new(identity, combine, act, compose);
        Self::build(values.len(), action, |pool| pool.build(&values))
    }
}

impl<A: Action> PersistentLazySegtree<A> {
    fn build(len: usize, captured: A::Captured, make: impl Fn(&mut Pool<A>) -> Node<A>) -> Self {
        let mut pool = Pool::new(captured);
        let root = make(&mut pool);
        pool.share();
        PersistentLazySegtree { len, root, pool: Rc::new(RefCell::new(pool)) }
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
    pub fn get(&self, index: usize) -> A::Value {
        check_index(index, self.len);
        self.prod(index..=index)
    }

    /// Replaces the element at `index`.
    #[track_caller]
    pub fn set(&mut self, index: usize, value: A::Value) {
        check_index(index, self.len);
        let replace = |_: &Pool<A>, leaf: &mut Node<A>, _| *leaf = Node::leaf(value.clone());
        self.pool.borrow_mut().change(&mut self.root, self.len, index..index + 1, &replace);
    }

    /// The product of the elements in `range`, from left to right.
    #[track_caller]
    pub fn prod(&self, range: impl RangeBounds<usize>) -> A::Value {
        let (start, end) = check_range(range, self.len);
        let pool = self.pool.borrow();
        if start == end {
            A::neutral(&pool.captured)
        } else {
            pool.prod(&self.root, self.len, start..end)
        }
    }

    /// The product of all elements. O(1).
    pub fn all_prod(&self) -> A::Value {
        self.root.product.clone()
    }

    /// Applies `map` to each element in `range`.
    #[track_caller]
    pub fn apply_range(&mut self, range: impl RangeBounds<usize>, map: A::Map) {
        let (start, end) = check_range(range, self.len);
        let map = A::pending(map);
        let apply = |pool: &Pool<A>, node: &mut Node<A>, len| pool.receive(node, len, &map);
        self.pool.borrow_mut().change(&mut self.root, self.len, start..end, &apply);
    }

    /// Replaces the elements in `range` with those that `source` has there. Panics unless both are
    /// versions of one tree.
    #[track_caller]
    pub fn copy_range(&mut self, source: &Self, range: impl RangeBounds<usize>) {
        let (start, end) = check_range(range, self.len);
        assert!(Rc::ptr_eq(&self.pool, &source.pool), "the two are not versions of one tree");
        let source = source.clone().root;
        self.pool.borrow_mut().copy(&mut self.root, source, self.len, start..end);
    }

    /// The greatest `end` for which `accept(&prod(start..end))` holds. Once false, `accept` must
    /// stay false for longer ranges. Panics if it refuses the identity.
    #[track_caller]
    pub fn max_right(&self, start: usize, mut accept: impl FnMut(&A::Value) -> bool) -> usize {
        check_range(start.., self.len);
        let pool = self.pool.borrow();
        let mut product = A::neutral(&pool.captured);
        assert!(accept(&product), "the predicate must accept the empty range");
        pool.search(&self.root, self.len, start, &mut product, &mut accept)
    }

    /// The greatest `end` for which `accept` holds of the `prod(..end)` of all `trees`, on the
    /// terms of [`max_right`](Self::max_right). Panics unless they are equally long.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let mut counts = vec![PersistentSegtree::<Additive<u32>>::new(10)];
    /// for (i, value) in [7, 2, 9, 4].into_iter().enumerate() {
    ///     counts.push(counts[i].clone());
    ///     counts[i + 1].set(value, 1);
    /// }
    /// let ends = [&counts[1], &counts[4]];
    /// let second_least = PersistentSegtree::max_prefix(ends, |[before, all]| all - before <= 1);
    /// assert_eq!(second_least, 4);
    /// ```
    #[track_caller]
    pub fn max_prefix<const N: usize>(
        trees: [&Self; N],
        mut accept: impl FnMut(&[A::Value; N]) -> bool,
    ) -> usize {
        let mut len = trees[0].len;
        assert!(trees.iter().all(|tree| tree.len == len), "the trees differ in length");
        let mut products = trees.map(|tree| tree.prod(..0));
        assert!(accept(&products), "the predicate must accept the empty range");
        if accept(&trees.map(Self::all_prod)) {
            return len;
        }
        let mut nodes = trees.map(|tree| tree.root.clone());
        let mut end = 0;
        while len > 1 {
            let mut longer = products.clone();
            let mut rights = nodes.clone();
            for (i, tree) in trees.iter().enumerate() {
                let pool = tree.pool.borrow();
                let [left, right] = pool.children(&nodes[i], len);
                longer[i] = A::combine(&pool.captured, &products[i], &left.product);
                nodes[i] = left;
                rights[i] = right;
            }
            let middle = left_len(len);
            if accept(&longer) {
                products = longer;
                nodes = rights;
                end += middle;
                len -= middle;
            } else {
                len = middle;
            }
        }
        end
    }
}

/// Takes the elements in O(n).
impl<A: MapMonoid> From<Vec<<A::M as Monoid>::S>> for PersistentLazySegtree<A> {
    fn from(values: Vec<<A::M as Monoid>::S>) -> Self {
        Self::build(values.len(), (), |pool| pool.build(&values))
    }
}

impl<A: MapMonoid> FromIterator<<A::M as Monoid>::S> for PersistentLazySegtree<A> {
    fn from_iter<I: IntoIterator<Item = <A::M as Monoid>::S>>(values: I) -> Self {
        Vec::from_iter(values).into()
    }
}

impl<A: Action> Clone for PersistentLazySegtree<A> {
    fn clone(&self) -> Self {
        self.pool.borrow_mut().share();
        PersistentLazySegtree { len: self.len, root: self.root.clone(), pool: self.pool.clone() }
    }
}

/// Shows at most the first thousand elements.
impl<A: Action> Debug for PersistentLazySegtree<A>
where
    A::Value: Debug,
{
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_list().entries((0..self.len.min(1000)).map(|index| self.get(index))).finish()?;
        if self.len > 1000 { write!(out, " and {} more", self.len - 1000) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use crate::structures::bounds::any_range;
    use crate::structures::map_monoid::Affine;
    use crate::structures::{Additive, RangeAdd};

    type Tree = PersistentLazySegtree<Affine>;

    #[test]
    fn every_version_agrees_with_a_plain_array() {
        let mut rng = Rng::new(1);
        for len in 0..20 {
            let values: Vec<_> = (0..len).map(|i| vec![(i * (len % 2)) as u8]).collect();
            let first =
                if len % 2 == 0 { Tree::filled(len, vec![0]) } else { values.clone().into() };
            let mut versions = vec![(first, values)];
            for _ in 0..60 {
                let (mut tree, mut values) = rng.choose(&versions).clone();
                let (other, other_values) = rng.choose(&versions);
                for _ in 0..3 {
                    let range = any_range(&mut rng, len);
                    let (start, end, text) =
                        (range.start, range.end, values[range.clone()].concat());
                    assert_eq!(tree.prod(range.clone()), text);
                    assert_eq!(tree.max_right(start, |part| text.starts_with(part)), end);
                    let texts = [values[..end].concat(), other_values[..end].concat()];
                    let begins =
                        |[a, b]: &[Vec<u8>; 2]| texts[0].starts_with(a) && texts[1].starts_with(b);
                    assert_eq!(Tree::max_prefix([&tree, other], begins), end);
                    let map = (rng.below(256) as u8 | 1, rng.below(256) as u8);
                    match rng.below(3) {
                        0 if start < len => {
                            tree.set(start, vec![map.1]);
                            values[start] = vec![map.1];
                        }
                        1 => {
                            tree.copy_range(other, range.clone());
                            values[range.clone()].clone_from_slice(&other_values[range]);
                        }
                        _ => {
                            tree.apply_range(range.clone(), map);
                            values[range].iter_mut().for_each(|x| *x = Affine::mapping(&map, x));
                        }
                    }
                }
                versions.push((tree, values));
            }
            assert!(versions.iter().all(|(tree, values)| tree.all_prod() == values.concat()));
            assert_eq!(format!("{:?}", versions[60].0), format!("{:?}", versions[60].1));
        }
    }

    #[test]
    fn may_be_as_long_as_an_index_allows() {
        let mut tree = PersistentLazySegtree::<RangeAdd<Additive<i128>>>::filled(usize::MAX, 1);
        tree.apply_range(3.., 2);
        assert_eq!(tree.prod(1..), 3 * usize::MAX as i128 - 7);
    }

    #[test]
    fn refuses_broken_preconditions() {
        let (mut tree, other) = (Tree::new(3), Tree::new(4));
        assert_panics("index 3 is outside 0..3", || tree.set(3, vec![]));
        assert_panics("range 0..4", || tree.apply_range(..4, (1, 0)));
        assert_panics("not versions of one tree", || tree.copy_range(&other, ..));
        assert_panics("differ in length", || Tree::max_prefix([&tree, &other], |_| true));
    }
}
