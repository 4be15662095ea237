use super::{Placements, Ranking};

/// The ways to choose `k` of `n` cells, as bit masks, ranked in increasing order.
///
/// The first 16 cells are ranked by table in constant time, and each member beyond them costs one
/// more look-up. Unranking is O(n).
///
/// ```
/// # use goishi::contest::*;
/// let pairs = Subsets::new(4, 2);
/// assert_eq!((pairs.count(), pairs.rank(&0b0110), pairs.unrank(5)), (6, 2, 0b1100));
/// ```
#[derive(Clone, Copy)]
pub struct Subsets(Placements<1>);

impl Subsets {
    /// Panics unless `k <= n <= 64` and the count fits a `usize`.
    #[track_caller]
    pub fn new(n: usize, k: usize) -> Self {
        Subsets(Placements::new(n, [k]))
    }
}

impl Ranking for Subsets {
    type State = u64;

    fn count(&self) -> usize {
        self.0.count()
    }

    #[inline]
    fn rank(&self, &set: &u64) -> usize {
        self.0.rank(&[set])
    }

    fn unrank(&self, rank: usize) -> u64 {
        self.0.unrank(rank)[0]
    }
}
