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
    // A level for each digit of a value, lowest first. In it, a node for each choice of the higher
    // digits counts, for each digit, the values with a lesser one.
    levels: Vec<Vec<[u32; BASE]>>,
    limit: usize,
    len: usize,
}

// A change rewrites a node at each level, and wider ones cost more than they save.
const BASE: usize = 8;

// A window of this is 1 just above a digit, so that a few vector additions change a node.
static STEP: [u32; 2 * BASE] = {
    let mut step = [0; 2 * BASE];
    let mut index = BASE + 1;
    while index < 2 * BASE {
        step[index] = 1;
        index += 1;
    }
    step
};

impl CountingTree {
    /// No values. O(limit).
    pub fn new(limit: usize) -> Self {
        let mut levels = Vec::new();
        let mut greatest = limit;
        while greatest > 0 {
            greatest /= BASE;
            levels.push(vec![[0; BASE]; greatest + 1]);
        }
        CountingTree { levels, limit, len: 0 }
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
    pub fn rank(&self, mut value: usize) -> usize {
        check_index(value, self.limit + 1);
        let mut count = 0;
        for nodes in &self.levels {
            count += nodes[value / BASE][value % BASE] as usize;
            value /= BASE;
        }
        count
    }

    #[inline]
    #[track_caller]
    fn change(&mut self, mut value: usize, by: impl Fn(u32, u32) -> u32) {
        check_index(value, self.limit);
        for nodes in &mut self.levels {
            let steps = &STEP[BASE - value % BASE..][..BASE];
            value /= BASE;
            nodes[value].iter_mut().zip(steps).for_each(|(count, &step)| *count = by(*count, step));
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
        for limit in [1, 2, 15, 16, 17, 255, 256, 257, 5000] {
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
