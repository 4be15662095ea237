use super::sets::BYTES;
use super::{Ranking, members, times};

/// Rows of `K` different items out of `0..n`, in lexicographic order: permutations if `K == n`,
/// and partial ones if `K < n`.
///
/// For a length known only at run time, take `K > n`: each place from `n` on holds its own index.
/// Ranking is O(K), by table for up to 16 items. Unranking is O(K n).
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(Permutations::new(3).rank(&[1, 2, 0]), 3);
/// let podiums = Permutations::<3>::new(8);
/// assert_eq!((podiums.count(), podiums.unrank(335)), (8 * 7 * 6, [7, 6, 5]));
/// assert_eq!(Permutations::new(3).unrank(3), [1, 2, 0, 3, 4]);
/// ```
#[derive(Clone, Copy)]
pub struct Permutations<const K: usize> {
    n: usize,
    count: usize,
}

impl<const K: usize> Permutations<K> {
    /// Panics unless `n` and `K` are at most 64 and the count fits a `usize`.
    #[track_caller]
    pub fn new(n: usize) -> Self {
        assert!(n <= 64 && K <= 64, "cannot order {} of {} items (at most 64)", K, n);
        let mut count = 1;
        for place in 0..K.min(n) {
            count = times(count, (n - place) as u64);
        }
        Permutations { n, count }
    }

    /// The number of items left for `place`.
    fn choices(&self, place: usize) -> usize {
        self.n.max(place + 1) - place
    }
}

impl<const K: usize> Ranking for Permutations<K> {
    type State = [u8; K];

    fn count(&self) -> usize {
        self.count
    }

    // Each item's digit is the number of smaller items still unused.
    #[inline]
    fn rank(&self, row: &[u8; K]) -> usize {
        let size = |set: u64| BYTES[set as u8 as usize].0;
        let mut rank = 0;
        let mut unused = u64::MAX;
        for (place, &item) in row.iter().enumerate() {
            let smaller = unused & ((1 << item) - 1);
            let digit = if self.n <= 16 {
                size(smaller) + size(smaller >> 8)
            } else {
                smaller.count_ones() as usize
            };
            debug_assert!(unused >> item & 1 == 1 && digit < self.choices(place), "bad {:?}", row);
            rank = rank * self.choices(place) + digit;
            unused ^= 1 << item;
        }
        rank
    }

    fn unrank(&self, rank: usize) -> [u8; K] {
        let mut row = [0; K];
        let mut unused = u64::MAX;
        let mut unit = self.count;
        for (place, item) in row.iter_mut().enumerate() {
            unit /= self.choices(place);
            *item = members(unused).nth(rank / unit % self.choices(place)).unwrap() as u8;
            unused ^= 1 << *item;
        }
        row
    }
}
