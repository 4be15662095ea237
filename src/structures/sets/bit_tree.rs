use crate::structures::bounds::{check_index, check_range};
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

/// A set of integers from `0..limit` that finds the next member on either side, in a bit for each
/// integer. An operation takes O(log₆₄ limit), and panics on a value or a range out of bounds.
///
/// ```
/// # use goishi::contest::*;
/// let mut set = BitTree::from_fn(1000, |x| x % 300 == 0);
/// assert!(set.remove(300) && set.insert(7));
/// assert_eq!((set.first_in(8..), set.last_in(..600), set.len()), (Some(600), Some(7), 4));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct BitTree {
    // The members' bits; then, up to a single word, a bit for each word below that is not zero.
    levels: Vec<Vec<u64>>,
    limit: usize,
    len: usize,
}

fn pack(len: usize, mut bit: impl FnMut(usize) -> bool) -> Vec<u64> {
    let mut word = |start: usize| {
        (0..64.min(len - start)).fold(0, |word, i| word | u64::from(bit(start + i)) << i)
    };
    (0..len / 64 + 1).map(|index| word(64 * index)).collect()
}

impl BitTree {
    /// No members. O(limit / 64).
    pub fn new(limit: usize) -> Self {
        Self::above(vec![0; limit / 64 + 1], limit)
    }

    /// The integers of `0..limit` for which `is_member` holds. O(limit).
    pub fn from_fn(limit: usize, is_member: impl FnMut(usize) -> bool) -> Self {
        Self::above(pack(limit, is_member), limit)
    }

    fn above(members: Vec<u64>, limit: usize) -> Self {
        let len = members.iter().map(|word| word.count_ones() as usize).sum();
        let mut levels = vec![members];
        while let Some(words) = levels.last().filter(|words| words.len() > 1) {
            let summary = pack(words.len(), |index| words[index] != 0);
            levels.push(summary);
        }
        BitTree { levels, limit, len }
    }

    /// The number of members. O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether `value` is a member. O(1).
    #[inline]
    #[track_caller]
    pub fn contains(&self, value: usize) -> bool {
        check_index(value, self.limit);
        self.levels[0][value / 64] >> (value % 64) & 1 == 1
    }

    /// Adds `value`. Returns whether it was new.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, mut value: usize) -> bool {
        let is_new = !self.contains(value);
        self.len += usize::from(is_new);
        for words in &mut self.levels {
            words[value / 64] |= 1 << (value % 64);
            value /= 64;
        }
        is_new
    }

    /// Removes `value`. Returns whether it was a member.
    #[inline]
    #[track_caller]
    pub fn remove(&mut self, mut value: usize) -> bool {
        let was_member = self.contains(value);
        self.len -= usize::from(was_member);
        let mut is_empty = true;
        for words in &mut self.levels {
            words[value / 64] &= !(u64::from(is_empty) << (value % 64));
            value /= 64;
            is_empty = words[value] == 0;
        }
        was_member
    }

    /// The least member in `range`.
    #[track_caller]
    pub fn first_in(&self, range: impl RangeBounds<usize>) -> Option<usize> {
        let (mut index, end) = check_range(range, self.limit);
        for (height, words) in self.levels.iter().enumerate() {
            let later = words.get(index / 64)? >> (index % 64);
            if later != 0 {
                index += later.trailing_zeros() as usize;
                for words in self.levels[..height].iter().rev() {
                    index = 64 * index + words[index].trailing_zeros() as usize;
                }
                return (index < end).then(|| index);
            }
            index = index / 64 + 1;
        }
        None
    }

    /// The greatest member in `range`.
    #[track_caller]
    pub fn last_in(&self, range: impl RangeBounds<usize>) -> Option<usize> {
        let (start, mut end) = check_range(range, self.limit);
        for (height, words) in self.levels.iter().enumerate() {
            let mut index = end.checked_sub(1)?;
            let earlier = words[index / 64] << (63 - index % 64);
            if earlier != 0 {
                index -= earlier.leading_zeros() as usize;
                for words in self.levels[..height].iter().rev() {
                    index = 64 * index + 63 - words[index].leading_zeros() as usize;
                }
                return (start <= index).then(|| index);
            }
            end = index / 64;
        }
        None
    }

    /// The members, ascending.
    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.first_in(..), move |&member| self.first_in(member + 1..))
    }
}

impl Debug for BitTree {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use crate::structures::bounds::any_range;
    use std::collections::BTreeSet;

    #[test]
    fn agrees_with_a_btree_set() {
        let mut rng = Rng::new(1);
        for limit in [0, 1, 63, 64, 65, 4031, 4032, 4096, 20_000] {
            let mut plain: BTreeSet<_> = (0..limit).step_by(777).collect();
            let mut set = BitTree::from_fn(limit, |x| x % 777 == 0);
            for _ in 0..500 {
                let range = any_range(&mut rng, limit);
                let first = plain.range(range.clone()).next().copied();
                assert_eq!(set.first_in(range.clone()), first);
                assert_eq!(
                    set.last_in(range.clone()),
                    plain.range(range.clone()).next_back().copied()
                );
                match first.unwrap_or(range.start) {
                    value if value == limit => {}
                    value if rng.below(3) > 0 => {
                        assert_eq!(set.remove(value), plain.remove(&value))
                    }
                    value => assert_eq!(set.insert(value), plain.insert(value)),
                }
                assert_eq!(set.len(), plain.len());
            }
            assert_eq!(format!("{set:?}"), format!("{plain:?}"));
        }
    }

    #[test]
    fn refuses_a_value_out_of_bounds() {
        assert_panics("index 3 is outside 0..3", || BitTree::new(3).insert(3));
        assert_panics("range 0..4", || BitTree::new(3).last_in(..=3));
    }
}
