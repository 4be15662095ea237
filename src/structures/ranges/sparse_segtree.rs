use super::key_tree::KeyTree;
use crate::structures::{FnOperation, Monoid, Operation};
use std::fmt::{self, Debug};
use std::iter::FromIterator;
use std::ops::{Bound, RangeBounds};

/// A [`Segtree`](super::Segtree) over all `u64` keys that stores only those that were set, fewer
/// than 2³², and that can be split and merged. It takes O(n) memory. An operation takes O(bits of a
/// key), and about log n steps on keys that are spread evenly; for `merge` that is amortised.
///
/// ```
/// # use goishi::contest::*;
/// let mut sums = SparseSegtree::<Additive<i64>>::from(vec![(5, 1), (1 << 60, 20)]);
/// let mut high = sums.split_off(100);
/// high.set(5, 300);
/// sums.merge(high);
/// assert_eq!((sums.get(5), sums.prod(6..), sums.len()), (301, 20, 2));
/// ```
pub struct SparseSegtree<M: Operation> {
    root: Option<KeyTree<M>>,
    captured: M::Captured,
}

impl<M: Monoid> SparseSegtree<M> {
    /// No keys.
    pub fn new() -> Self {
        SparseSegtree { root: None, captured: () }
    }
}

impl<S: Clone, C: Fn(S, S) -> S> SparseSegtree<FnOperation<S, C>> {
    /// A tree of keys and their values under `combine`, which must be associative and have
    /// `identity`.
    pub fn with(entries: Vec<(u64, S)>, identity: S, combine: C) -> Self {
        SparseSegtree::build(entries, FnOperation { identity, combine })
    }
}

impl<M: Operation> SparseSegtree<M> {
    fn build(entries: Vec<(u64, M::Value)>, captured: M::Captured) -> Self {
        let mut tree = SparseSegtree { root: None, captured };
        entries.into_iter().for_each(|(key, value)| tree.set(key, value));
        tree
    }

    /// The number of keys that are set. O(1).
    pub fn len(&self) -> usize {
        self.root.as_ref().map_or(0, KeyTree::len)
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.root.is_none()
    }

    /// The value of `key`; the identity if it is not set.
    pub fn get(&self, key: u64) -> M::Value {
        self.prod(key..=key)
    }

    /// Replaces the value of `key`.
    pub fn set(&mut self, key: u64, value: M::Value) {
        let leaf = KeyTree::leaf(key, value);
        match &mut self.root {
            Some(root) => root.merge(&self.captured, leaf, &|_, new| new),
            None => self.root = Some(leaf),
        }
    }

    /// The key at the index `k` in ascending order, and its value.
    pub fn kth(&self, k: usize) -> Option<(u64, &M::Value)> {
        self.root.as_ref().filter(|root| k < root.len()).map(|root| root.entry(k))
    }

    /// The number of keys below `key`, which need not be set.
    pub fn rank(&self, key: u64) -> usize {
        self.root.as_ref().map_or(0, |root| root.rank(key, false))
    }

    /// The product of the values of the keys in `range`, by ascending key.
    pub fn prod(&self, range: impl RangeBounds<u64>) -> M::Value {
        let product = self.root.as_ref().and_then(|root| {
            let start = match range.start_bound() {
                Bound::Included(&key) => root.rank(key, false),
                Bound::Excluded(&key) => root.rank(key, true),
                Bound::Unbounded => 0,
            };
            let end = match range.end_bound() {
                Bound::Included(&key) => root.rank(key, true),
                Bound::Excluded(&key) => root.rank(key, false),
                Bound::Unbounded => root.len(),
            };
            (start < end).then(|| root.prod(&self.captured, start..end))
        });
        product.unwrap_or_else(|| M::neutral(&self.captured))
    }

    /// The product of all values. O(1).
    pub fn all_prod(&self) -> M::Value {
        self.prod(..)
    }

    /// Takes out the keys from `key` on.
    pub fn split_off(&mut self, key: u64) -> Self
    where
        M::Captured: Clone,
    {
        let index = self.rank(key);
        let root = match &mut self.root {
            Some(root) if index == root.len() => None,
            Some(root) if index > 0 => Some(root.split_off(&self.captured, index)),
            all => all.take(),
        };
        SparseSegtree { root, captured: self.captured.clone() }
    }

    /// Takes in the keys of `other`, wherever they lie. A key of both gets the product of its value
    /// here and its value there.
    pub fn merge(&mut self, other: Self) {
        let captured = &self.captured;
        match (&mut self.root, other.root) {
            (Some(root), Some(other)) => {
                root.merge(captured, other, &|ours, theirs| M::combine(captured, ours, &theirs));
            }
            (root, other) => *root = root.take().or(other),
        }
    }
}

impl<M: Monoid> Default for SparseSegtree<M> {
    fn default() -> Self {
        Self::new()
    }
}

/// Sets each key to its value in turn.
impl<M: Monoid> From<Vec<(u64, M::S)>> for SparseSegtree<M> {
    fn from(entries: Vec<(u64, M::S)>) -> Self {
        SparseSegtree::build(entries, ())
    }
}

impl<M: Monoid> FromIterator<(u64, M::S)> for SparseSegtree<M> {
    fn from_iter<I: IntoIterator<Item = (u64, M::S)>>(entries: I) -> Self {
        Vec::from_iter(entries).into()
    }
}

impl<M: Operation> Clone for SparseSegtree<M>
where
    M::Captured: Clone,
{
    fn clone(&self) -> Self {
        SparseSegtree { root: self.root.clone(), captured: self.captured.clone() }
    }
}

impl<M: Operation> Debug for SparseSegtree<M>
where
    M::Value: Debug,
{
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_map().entries((0..self.len()).filter_map(|k| self.kth(k))).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;
    use crate::structures::monoid::Concat;
    use std::collections::BTreeMap;

    #[test]
    fn agrees_with_plain_maps() {
        let mut rng = Rng::new(1);
        for mask in [0, 3, 31, 0xc000_0100_0000_0013, u64::MAX] {
            let mut sets = vec![(SparseSegtree::<Concat>::new(), BTreeMap::new()); 3];
            for step in 0..300 {
                let (mut tree, mut map) = sets.swap_remove(rng.below(sets.len()));
                let [key, other] = [0; 2].map(|_| rng.next_u64() & mask);
                let forms = |x| [Bound::Included(x), Bound::Excluded(x), Bound::Unbounded];
                let range = (forms(key)[rng.below(3)], forms(other)[rng.below(3)]);
                let inside = map.iter().filter(|entry| range.contains(entry.0));
                assert_eq!(tree.prod(range), Vec::from_iter(inside.flat_map(|x| Vec::clone(x.1))));
                assert_eq!((tree.rank(key), tree.len()), (map.range(..key).count(), map.len()));
                match rng.below(4) {
                    0 => sets.push((tree.split_off(key), map.split_off(&key))),
                    1 if !sets.is_empty() => {
                        let (other_tree, other_map) = sets.swap_remove(0);
                        tree.merge(other_tree);
                        for (key, text) in other_map {
                            map.entry(key).or_default().extend(text);
                        }
                    }
                    _ => {
                        tree.set(key, vec![step as u8]);
                        map.insert(key, vec![step as u8]);
                    }
                }
                assert_eq!(format!("{tree:?}"), format!("{map:?}"));
                sets.push((tree, map));
            }
        }
    }
}
