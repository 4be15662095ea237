//! The sequence is cut into runs that are sorted one way or the other. Each run is a tree of its
//! keys, and a segment tree holds the product of each run at its start. A sort splits two runs, and
//! merges those between them.

use super::Segtree;
use super::key_tree::KeyTree;
use crate::structures::bounds::{check_index, check_range};
use crate::structures::{BitTree, FnOperation, Monoid, Operation};
use std::fmt::{self, Debug};
use std::iter::FromIterator;
use std::marker::PhantomData;
use std::ops::{Range, RangeBounds};

/// A [`Segtree`] whose elements have keys, by which a range can be sorted. Keys may repeat; the
/// order of equal ones is not specified. An operation takes amortised O(log n + bits of a key),
/// and panics on an index or a range out of bounds.
///
/// ```
/// # use goishi::contest::*;
/// let letters = vec![(3, "c".to_string()), (1, "a".to_string()), (2, "b".to_string())];
/// let mut word = SortingSegtree::with(letters, String::new(), |a, b| a + &b);
/// word.sort(..);
/// word.sort_descending(1..);
/// assert_eq!((word.prod(..), word.get(1).0), ("acb".to_string(), 3));
/// ```
pub struct SortingSegtree<M: Operation> {
    // At the start of each run. A tree's key has the element's above a number that no other has.
    runs: Vec<Option<Run<M>>>,
    starts: BitTree,
    products: Segtree<M>,
}

struct Run<M: Operation> {
    tree: KeyTree<BothWays<M>>,
    descends: bool,
}

/// The products of `M` from left to right, and from right to left.
struct BothWays<M>(PhantomData<M>);

impl<M: Operation> Operation for BothWays<M> {
    type Value = [M::Value; 2];
    type Captured = M::Captured;

    fn neutral(captured: &M::Captured) -> Self::Value {
        [M::neutral(captured), M::neutral(captured)]
    }

    fn combine(captured: &M::Captured, a: &Self::Value, b: &Self::Value) -> Self::Value {
        [M::combine(captured, &a[0], &b[0]), M::combine(captured, &b[1], &a[1])]
    }
}

impl<M: Operation> Run<M> {
    fn single(key: u32, number: u32, value: M::Value) -> Self {
        let key = u64::from(key) << 32 | u64::from(number);
        Run { tree: KeyTree::leaf(key, [value.clone(), value]), descends: false }
    }

    /// The product of `range`, which is not empty, counted from the start of the run.
    fn prod(&self, captured: &M::Captured, range: Range<usize>) -> M::Value {
        let len = self.tree.len();
        let range = if self.descends { len - range.end..len - range.start } else { range };
        self.tree.prod(captured, range)[self.descends as usize].clone()
    }
}

impl<S: Clone, C: Fn(S, S) -> S> SortingSegtree<FnOperation<S, C>> {
    /// A tree of keys and their values under `combine`, which must be associative and have
    /// `identity`. O(n).
    pub fn with(entries: Vec<(u32, S)>, identity: S, combine: C) -> Self {
        SortingSegtree::build(entries, FnOperation { identity, combine })
    }
}

impl<M: Operation> SortingSegtree<M> {
    fn build(entries: Vec<(u32, M::Value)>, captured: M::Captured) -> Self {
        let starts = BitTree::from_fn(entries.len(), |_| true);
        let products = Segtree::build(entries.iter().map(|x| x.1.clone()).collect(), captured);
        let single = |((key, value), number)| Some(Run::single(key, number, value));
        SortingSegtree {
            runs: entries.into_iter().zip(0..).map(single).collect(),
            starts,
            products,
        }
    }

    /// The number of elements. O(1).
    pub fn len(&self) -> usize {
        self.runs.len()
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    /// The key and the value at `index`.
    #[track_caller]
    pub fn get(&self, index: usize) -> (u32, M::Value) {
        check_index(index, self.len());
        let (start, run) = self.run_at(index);
        let offset = if run.descends { start + run.tree.len() - 1 - index } else { index - start };
        let (key, products) = run.tree.entry(offset);
        ((key >> 32) as u32, products[0].clone())
    }

    /// Replaces the key and the value at `index`.
    #[track_caller]
    pub fn set(&mut self, index: usize, key: u32, value: M::Value) {
        check_index(index, self.len());
        self.cut(index);
        self.cut(index + 1);
        let number = self.run_at(index).1.tree.entry(0).0 as u32;
        self.put(index, Run::single(key, number, value));
    }

    /// The product of the values in `range`, from left to right.
    #[track_caller]
    pub fn prod(&self, range: impl RangeBounds<usize>) -> M::Value {
        let (start, end) = check_range(range, self.len());
        let captured = self.products.captured();
        if start == end {
            return M::neutral(captured);
        }
        let (first, first_run) = self.run_at(start);
        let (last, last_run) = self.run_at(end - 1);
        if first == last {
            return first_run.prod(captured, start - first..end - first);
        }
        let head = first_run.prod(captured, start - first..first_run.tree.len());
        let body = M::combine(captured, &head, &self.products.prod(first + 1..last));
        M::combine(captured, &body, &last_run.prod(captured, 0..end - last))
    }

    /// Sorts the elements in `range` by ascending key.
    #[track_caller]
    pub fn sort(&mut self, range: impl RangeBounds<usize>) {
        self.join(check_range(range, self.len()), false);
    }

    /// Sorts the elements in `range` by descending key.
    #[track_caller]
    pub fn sort_descending(&mut self, range: impl RangeBounds<usize>) {
        self.join(check_range(range, self.len()), true);
    }

    fn join(&mut self, (start, end): (usize, usize), descends: bool) {
        if start == end {
            return;
        }
        self.cut(start);
        self.cut(end);
        let mut tree = self.runs[start].take().unwrap().tree;
        while start + tree.len() < end {
            let next = start + tree.len();
            let other = self.runs[next].take().unwrap().tree;
            tree.merge(self.products.captured(), other, &|_, _| unreachable!());
            self.starts.remove(next);
            self.products.set(next, M::neutral(self.products.captured()));
        }
        self.put(start, Run { tree, descends });
    }

    /// Makes a run start at `index`, unless that is the end.
    fn cut(&mut self, index: usize) {
        if index == self.len() || self.starts.contains(index) {
            return;
        }
        let start = self.run_at(index).0;
        let Run { mut tree, descends } = self.runs[start].take().unwrap();
        let lesser = if descends { start + tree.len() - index } else { index - start };
        let greater = tree.split_off(self.products.captured(), lesser);
        let (head, tail) = if descends { (greater, tree) } else { (tree, greater) };
        self.put(start, Run { tree: head, descends });
        self.put(index, Run { tree: tail, descends });
    }

    fn put(&mut self, start: usize, run: Run<M>) {
        self.starts.insert(start);
        self.products.set(start, run.tree.product[run.descends as usize].clone());
        self.runs[start] = Some(run);
    }

    /// The run that holds `index`, after its start.
    fn run_at(&self, index: usize) -> (usize, &Run<M>) {
        let start = self.starts.last_in(..=index).unwrap();
        (start, self.runs[start].as_ref().unwrap())
    }
}

/// Takes the keys and their values in O(n).
impl<M: Monoid> From<Vec<(u32, M::S)>> for SortingSegtree<M> {
    fn from(entries: Vec<(u32, M::S)>) -> Self {
        SortingSegtree::build(entries, ())
    }
}

impl<M: Monoid> FromIterator<(u32, M::S)> for SortingSegtree<M> {
    fn from_iter<I: IntoIterator<Item = (u32, M::S)>>(entries: I) -> Self {
        Vec::from_iter(entries).into()
    }
}

impl<M: Operation> Debug for SortingSegtree<M>
where
    M::Value: Debug,
{
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_list().entries((0..self.len()).map(|index| self.get(index))).finish()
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
        let entry = |key: usize| (key as u32 * 0x0101_0101, vec![key as u8]);
        for len in 0..25 {
            let mut entries: Vec<_> = (0..len).map(|_| entry(255 - rng.below(2 * len))).collect();
            let mut tree = SortingSegtree::<Concat>::from(entries.clone());
            for _ in 0..60 {
                let range = any_range(&mut rng, len);
                match rng.below(3) {
                    0 if range.start < len => {
                        let (key, value) = entry(rng.below(256));
                        tree.set(range.start, key, value.clone());
                        entries[range.start] = (key, value);
                    }
                    1 => {
                        tree.sort(range.clone());
                        entries[range].sort();
                    }
                    _ => {
                        tree.sort_descending(range.clone());
                        entries[range].sort_by(|a, b| b.cmp(a));
                    }
                }
                let range = any_range(&mut rng, len);
                let text: Vec<_> = entries[range.clone()].iter().map(|x| x.1[0]).collect();
                assert_eq!(tree.prod(range), text);
            }
            assert_eq!(format!("{tree:?}"), format!("{entries:?}"));
        }
    }

    #[test]
    fn refuses_a_place_out_of_bounds() {
        let mut tree = SortingSegtree::<Concat>::from(vec![(1, vec![])]);
        assert_panics("index 1 is outside 0..1", || tree.set(1, 0, vec![]));
        assert_panics("range 0..2", || tree.sort(..2));
    }
}
