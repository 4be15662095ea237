use crate::structures::FenwickTree;
use crate::structures::bounds::{is_after, is_before};
use std::fmt::{self, Debug};
use std::iter::FromIterator;
use std::ops::RangeBounds;

/// A sorted set that also finds the rank of a value and the value of a rank: see [`Ordered`].
pub type OrderedSet<T> = Ordered<T, false>;

/// An [`OrderedSet`] that keeps repeated values.
pub type OrderedMultiset<T> = Ordered<T, true>;

/// Values in ascending order, used through [`OrderedSet`] and [`OrderedMultiset`]. A query takes
/// O(log n). A change also shifts one block of at most 512 values; and once in 256 changes, on
/// average at worst, it recounts the blocks in O(n / 256).
///
/// ```
/// # use goishi::contest::*;
/// let mut set: OrderedMultiset<i32> = [30, 10, 30].into_iter().collect();
/// set.insert(20);
/// assert_eq!((set.rank(&30), set.kth(1), set.count(20..=30)), (2, Some(&20), 3));
/// assert_eq!(set.range(..30).next_back(), Some(&20));
/// assert!(set.remove(&30) && set.contains(&30));
/// ```
#[derive(Clone)]
pub struct Ordered<T, const REPEATS: bool> {
    // There is always a block, and only a sole one can be empty.
    blocks: Vec<Vec<T>>,
    // No value of block `i` is above `fences[i]`, and none of the next is below it.
    fences: Vec<T>,
    sizes: FenwickTree<usize>,
    len: usize,
}

/// A block and an offset in it, which may be its length.
type Place = (usize, usize);

const MAX_BLOCK: usize = if cfg!(test) { 4 } else { 512 };

impl<T: Ord + Clone, const REPEATS: bool> Ordered<T, REPEATS> {
    /// No values.
    pub fn new() -> Self {
        let sizes = FenwickTree::new(1, 0);
        Ordered { blocks: vec![Vec::new()], fences: Vec::new(), sizes, len: 0 }
    }

    /// The number of values.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Adds `value`, unless this is a set that has it. Returns whether it did.
    pub fn insert(&mut self, value: T) -> bool {
        let (block, offset) = self.locate(|other| *other < value);
        if !REPEATS && self.blocks[block].get(offset) == Some(&value) {
            return false;
        }
        self.blocks[block].insert(offset, value);
        self.sizes.add(block, 1);
        self.len += 1;
        if self.blocks[block].len() == MAX_BLOCK {
            let upper = self.blocks[block].split_off(MAX_BLOCK / 2);
            self.fences.insert(block, self.blocks[block][MAX_BLOCK / 2 - 1].clone());
            self.blocks.insert(block + 1, upper);
            self.recount();
        }
        true
    }

    /// Removes one copy of `value`. Returns whether there was one.
    pub fn remove(&mut self, value: &T) -> bool {
        self.find(value).map(|place| self.take(place)).is_some()
    }

    /// Removes the value that [`kth`](Self::kth) gives.
    pub fn remove_kth(&mut self, k: usize) -> Option<T> {
        self.select(k).map(|place| self.take(place))
    }

    /// Removes the least value.
    pub fn pop_first(&mut self) -> Option<T> {
        self.remove_kth(0)
    }

    /// Removes the greatest value.
    pub fn pop_last(&mut self) -> Option<T> {
        self.remove_kth(self.len.checked_sub(1)?)
    }

    /// The least value.
    pub fn first(&self) -> Option<&T> {
        self.blocks[0].first()
    }

    /// The greatest value.
    pub fn last(&self) -> Option<&T> {
        self.blocks.last()?.last()
    }

    /// Whether `value` is among the values.
    pub fn contains(&self, value: &T) -> bool {
        self.find(value).is_some()
    }

    /// The value at the index `k` in ascending order.
    pub fn kth(&self, k: usize) -> Option<&T> {
        self.select(k).map(|(block, offset)| &self.blocks[block][offset])
    }

    /// The number of values below `value`, which need not be one of them.
    pub fn rank(&self, value: &T) -> usize {
        self.index(self.locate(|other| other < value))
    }

    /// The number of values in `range`.
    pub fn count(&self, range: impl RangeBounds<T>) -> usize {
        let (start, end) = self.ends(range);
        self.index(end) - self.index(start)
    }

    /// The values in `range`, ascending; none if it is reversed.
    pub fn range(&self, range: impl RangeBounds<T>) -> impl DoubleEndedIterator<Item = &T> {
        let ((first, start), (last, end)) = self.ends(range);
        (first..last + 1).flat_map(move |block| {
            let values = &self.blocks[block];
            let values = if block == last { &values[..end] } else { values };
            if block == first { &values[start..] } else { values }
        })
    }

    /// All values, ascending.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.blocks.iter().flatten()
    }

    /// The place behind the values for which `precedes` holds.
    fn locate(&self, precedes: impl Fn(&T) -> bool) -> Place {
        let block = self.fences.partition_point(&precedes);
        (block, self.blocks[block].partition_point(&precedes))
    }

    fn ends(&self, range: impl RangeBounds<T>) -> (Place, Place) {
        let start = self.locate(|value| is_before(value, &range));
        let end = self.locate(|value| !is_after(value, &range));
        (start, end.max(start))
    }

    fn find(&self, value: &T) -> Option<Place> {
        let (block, offset) = self.locate(|other| other < value);
        // Copies of a fence's value may lie on either side of it.
        let is_past = offset == self.blocks[block].len();
        let (block, offset) = if is_past { (block + 1, 0) } else { (block, offset) };
        (self.blocks.get(block)?[offset] == *value).then(|| (block, offset))
    }

    fn index(&self, (block, offset): Place) -> usize {
        self.sizes.sum(..block) + offset
    }

    fn select(&self, k: usize) -> Option<Place> {
        (k < self.len).then(|| {
            let (block, before) = self.sizes.longest_prefix(|sum| sum <= k);
            (block, k - before)
        })
    }

    fn take(&mut self, (block, offset): Place) -> T {
        let value = self.blocks[block].remove(offset);
        self.sizes.subtract(block, 1);
        self.len -= 1;
        if self.blocks[block].is_empty() && self.len > 0 {
            self.blocks.remove(block);
            self.fences.remove(block.min(self.fences.len() - 1));
            self.recount();
        }
        value
    }

    fn recount(&mut self) {
        self.sizes = self.blocks.iter().map(Vec::len).collect();
    }
}

impl<T: Ord + Clone, const REPEATS: bool> Default for Ordered<T, REPEATS> {
    fn default() -> Self {
        Self::new()
    }
}

/// Takes the values in O(n log n), or O(n) if they are sorted.
impl<T: Ord + Clone, const REPEATS: bool> From<Vec<T>> for Ordered<T, REPEATS> {
    fn from(mut values: Vec<T>) -> Self {
        values.sort_unstable();
        if !REPEATS {
            values.dedup();
        }
        let mut set = Self::new();
        if !values.is_empty() {
            set.blocks = values.chunks(MAX_BLOCK / 2).map(<[T]>::to_vec).collect();
            set.fences = set.blocks.iter().filter_map(|block| block.last().cloned()).collect();
            set.fences.pop();
            set.len = values.len();
            set.recount();
        }
        set
    }
}

impl<T: Ord + Clone, const REPEATS: bool> FromIterator<T> for Ordered<T, REPEATS> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Vec::from_iter(values).into()
    }
}

impl<T: Debug, const REPEATS: bool> Debug for Ordered<T, REPEATS> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_list().entries(self.blocks.iter().flatten()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;
    use std::ops::Bound;

    fn check<const REPEATS: bool>() {
        let mut rng = Rng::new(1);
        for len in 0..30 {
            let mut values: Vec<_> = (0..len).map(|_| rng.below(len)).collect();
            let mut set: Ordered<_, REPEATS> = values.iter().copied().collect();
            for step in 0..200 {
                values.sort();
                values.dedup_by(|a, b| !REPEATS && a == b);
                assert_eq!(format!("{set:?}"), format!("{values:?}"));
                assert_eq!((set.first(), set.last()), (values.first(), values.last()));
                let [x, y] = [0; 2].map(|_| rng.below(len + 2));
                assert_eq!((set.len(), set.kth(x)), (values.len(), values.get(x)));
                assert_eq!(set.rank(&x), values.partition_point(|&value| value < x));
                let forms = |x| [Bound::Included(x), Bound::Excluded(x), Bound::Unbounded];
                let range = (*rng.choose(&forms(x)), *rng.choose(&forms(y)));
                let inside = values.iter().filter(|value| range.contains(value));
                assert_eq!(set.count(range), inside.clone().count());
                assert!(set.range(range).rev().eq(inside.rev()));

                let index = values.iter().position(|&value| value == x);
                assert_eq!(set.contains(&x), index.is_some());
                // The set grows and shrinks in turns, so that blocks split and vanish.
                match rng.below(if step / 50 % 2 == 0 { 16 } else { 5 }) {
                    0 => assert_eq!(set.pop_last(), values.pop()),
                    1 if y < values.len() => assert_eq!(set.remove_kth(y), Some(values.remove(y))),
                    1..=3 => assert_eq!(set.remove(&x), index.map(|i| values.remove(i)).is_some()),
                    _ => {
                        assert_eq!(set.insert(x), REPEATS || index.is_none());
                        values.push(x);
                    }
                }
            }
        }
    }

    #[test]
    fn both_agree_with_a_sorted_array() {
        check::<false>();
        check::<true>();
    }
}
