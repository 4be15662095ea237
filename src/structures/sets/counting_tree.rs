use crate::structures::bounds::check_index;
use std::fmt::{self, Debug};

/// A multiset of under 2³² values from `0..limit`, which counts those below a value. It does what a
/// [`FenwickTree`](crate::structures::FenwickTree) of ones does, several times as fast, for inner
/// loops such as [`mo`](crate::structures::mo)'s. An operation takes O(log limit), and panics on a
/// value out of range.
///
/// ```
/// # use goishi::contest::*;
/// let mut seen = CountingTree::new(5);
/// let mut inversions = 0;
/// for value in [3, 1, 4, 1] {
///     inversions += seen.len() - seen.rank(value + 1);
///     seen.insert(value);
/// }
/// assert_eq!(inversions, 3);
/// ```
#[derive(Clone)]
pub struct CountingTree {
    // A heap whose leaves are the values. Entry `i` counts the values under its earlier siblings,
    // and its children are the `BASE` entries from `(i + 1) * BASE`.
    counts: Vec<u32>,
    first_leaf: usize,
    limit: usize,
    len: usize,
}

// A change rewrites all siblings at each level, and more of them cost more than they save.
const BASE: usize = 8;

// Row `i` is 1 after column `i`, so that a few vector additions change all later siblings.
static STEPS: [[u32; BASE]; BASE] = {
    let mut steps = [[0; BASE]; BASE];
    let mut cell = 0;
    while cell < BASE * BASE {
        steps[cell / BASE][cell % BASE] = (cell % BASE > cell / BASE) as u32;
        cell += 1;
    }
    steps
};

impl CountingTree {
    /// No values. O(limit).
    pub fn new(limit: usize) -> Self {
        let mut first_leaf = 0;
        let mut greatest = limit;
        while greatest >= BASE {
            greatest /= BASE;
            first_leaf = (first_leaf + 1) * BASE;
        }
        CountingTree { counts: vec![0; first_leaf + limit + BASE], first_leaf, limit, len: 0 }
    }

    /// The number of values. O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Adds a copy of `value`.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, value: usize) {
        self.change(value, u32::wrapping_add);
        self.len += 1;
    }

    /// Removes a copy of `value`. There must be one, which is checked only in a debug build.
    #[inline]
    #[track_caller]
    pub fn remove(&mut self, value: usize) {
        debug_assert!(self.rank(value) < self.rank(value + 1), "{} is not in the set", value);
        self.change(value, u32::wrapping_sub);
        self.len -= 1;
    }

    /// The number of values below `value`, which may be the limit.
    #[inline]
    #[track_caller]
    pub fn rank(&self, value: usize) -> usize {
        check_index(value, self.limit + 1);
        let mut entry = self.first_leaf + value;
        let mut count = self.counts[entry];
        while entry >= BASE {
            entry = entry / BASE - 1;
            count += self.counts[entry];
        }
        count as usize
    }

    #[inline]
    #[track_caller]
    fn change(&mut self, value: usize, by: impl Fn(u32, u32) -> u32) {
        check_index(value, self.limit);
        let counts = &mut self.counts[..];
        let mut entry = self.first_leaf + value;
        loop {
            let siblings = &mut counts[entry / BASE * BASE..][..BASE];
            let steps = STEPS[entry % BASE];
            siblings.iter_mut().zip(&steps).for_each(|(count, &step)| *count = by(*count, step));
            if entry < BASE {
                return;
            }
            entry = entry / BASE - 1;
        }
    }
}

impl Debug for CountingTree {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let copies = |value| (self.rank(value)..self.rank(value + 1)).map(move |_| value);
        out.debug_list().entries((0..self.limit).flat_map(copies)).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn agrees_with_a_list() {
        let mut rng = Rng::new(1);
        for limit in [1, 2, 7, 8, 9, 63, 64, 65, 511, 512, 5000] {
            let mut tree = CountingTree::new(limit);
            let mut values = Vec::new();
            for _ in 0..200 {
                values.push(rng.below(limit));
                tree.insert(values[values.len() - 1]);
                if rng.below(3) == 0 {
                    tree.remove(values.swap_remove(rng.below(values.len())));
                }
                let bound = rng.below(limit + 1);
                assert_eq!(tree.rank(bound), values.iter().filter(|&&x| x < bound).count());
                assert_eq!((tree.len(), tree.rank(limit)), (values.len(), values.len()));
            }
            values.sort();
            assert_eq!(format!("{tree:?}"), format!("{values:?}"));
        }
    }

    #[test]
    fn refuses_a_value_out_of_range() {
        assert_panics("index 3 is outside 0..3", || CountingTree::new(3).insert(3));
        assert_panics("index 4 is outside 0..4", || CountingTree::new(3).rank(4));
    }
}
