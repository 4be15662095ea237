use super::{Ranking, times};

/// The ways to choose `k` of `n` cells, as bit masks, ranked in increasing order.
///
/// The first 16 cells are ranked by table in constant time, and each member beyond them costs one
/// more look-up. Unranking is O(n).
///
/// ```
/// # use goishi::prelude::*;
/// let pairs = Subsets::new(4, 2);
/// assert_eq!((pairs.count(), pairs.rank(&0b0110), pairs.unrank(5)), (6, 2, 0b1100));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Subsets {
    n: usize,
    pub(super) k: usize,
    count: usize,
}

impl Subsets {
    /// Panics unless `k <= n <= 64` and the count fits a `usize`.
    #[track_caller]
    pub fn new(n: usize, k: usize) -> Self {
        assert!(k <= n && n <= 64, "cannot choose {} of {} cells (at most 64)", k, n);
        Subsets { n, k, count: times(1, CHOOSE[n][k]) }
    }
}

impl Ranking for Subsets {
    type State = u64;

    fn count(&self) -> usize {
        self.count
    }

    // The i-th member, in cell c, adds C(c, i).
    #[inline]
    fn rank(&self, &set: &u64) -> usize {
        debug_assert!(set.count_ones() as usize == self.k && u128::from(set) >> self.n == 0);
        let (low, high) = (set as u8 as usize, (set >> 8) as u8 as usize);
        let rank = BYTES.low[low] + BYTES.high[BYTES.size[low] as usize][high];
        let rest = members(set & !0xffff).zip((BYTES.size[low] + BYTES.size[high]) as usize + 1..);
        rest.fold(rank as usize, |rank, (cell, i)| rank + CHOOSE[cell][i] as usize)
    }

    fn unrank(&self, rank: usize) -> u64 {
        let (mut rank, mut k, mut set) = (rank as u64, self.k, 0);
        for cell in (0..self.n).rev() {
            if rank >= CHOOSE[cell][k] {
                rank -= CHOOSE[cell][k];
                set |= 1 << cell;
                k -= 1;
            }
        }
        set
    }
}

/// The positions of the bits of `set`, lowest first.
///
/// ```
/// # use goishi::prelude::*;
/// assert!(members(0b10110).eq([1, 2, 4]));
/// ```
#[inline]
pub fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = if set == 0 { None } else { Some(set.trailing_zeros() as usize) };
        set &= set.wrapping_sub(1);
        lowest
    })
}

const CHOOSE: &[[u64; 65]; 65] = &pascal();
const BYTES: &Bytes = &bytes();

const fn pascal() -> [[u64; 65]; 65] {
    let (mut choose, mut n) = ([[0; 65]; 65], 0);
    while n <= 64 {
        let mut k = n;
        while k > 0 {
            choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
            k -= 1;
        }
        choose[n][0] = 1;
        n += 1;
    }
    choose
}

// What each byte of a set adds to its rank. The high byte's share depends on the low one's size.
struct Bytes {
    size: [u8; 256],
    low: [u16; 256],
    high: [[u16; 256]; 9],
}

const fn bytes() -> Bytes {
    let (mut table, mut byte) =
        (Bytes { size: [0; 256], low: [0; 256], high: [[0; 256]; 9] }, 1usize);
    while byte < 256 {
        let top = 7 - (byte as u8).leading_zeros() as usize;
        let (rest, size, mut below) = (byte ^ 1 << top, byte.count_ones() as usize, 0);
        table.size[byte] = size as u8;
        table.low[byte] = table.low[rest] + CHOOSE[top][size] as u16;
        while below <= 8 {
            table.high[below][byte] =
                table.high[below][rest] + CHOOSE[top + 8][below + size] as u16;
            below += 1;
        }
        byte += 1;
    }
    table
}
