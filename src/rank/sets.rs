//! Sets as bit masks, and their ranks among the sets of the same size. The compiler fills the
//! tables, so they cost a submission neither source nor time.

/// The positions of the bits of `set`, lowest first.
///
/// ```
/// # use goishi::contest::*;
/// assert!(members(0b10110).eq([1, 2, 4]));
/// ```
#[inline]
pub fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// The i-th member, in cell c, adds C(c, i). Tables sum that for the first 16 cells.
#[inline]
pub fn rank_set(set: u64) -> usize {
    let (size, low, _) = BYTES[set as u8 as usize];
    let (more, _, high) = &BYTES[(set >> 8) as u8 as usize];
    let rest = members(set & !0xffff).zip(size + more + 1..).map(|(c, i)| CHOOSE[c][i]);
    (low + high[size] + rest.sum::<u64>()) as usize
}

/// The set of `size` of the first `cells` cells that has the number `rank`.
pub fn unrank_set(rank: usize, cells: usize, mut size: usize) -> u64 {
    let mut rank = rank as u64;
    let mut set = 0;
    for cell in (0..cells).rev() {
        if rank >= CHOOSE[cell][size] {
            rank -= CHOOSE[cell][size];
            set |= 1 << cell;
            size -= 1;
        }
    }
    set
}

/// `CHOOSE[n][k]` is the number of ways to choose `k` of `n`.
pub const CHOOSE: &[[u64; 65]; 65] = &pascal();
/// A byte's size, and its share of a rank: as the low byte, and above each size of low byte.
pub const BYTES: &[(usize, u64, [u64; 9]); 256] = &bytes();

const fn pascal() -> [[u64; 65]; 65] {
    let mut table = [[0; 65]; 65];
    let mut n = 0;
    while n <= 64 {
        let mut k = 1;
        table[n][0] = 1;
        while k <= n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
}

const fn bytes() -> [(usize, u64, [u64; 9]); 256] {
    let mut table = [(0, 0, [0; 9]); 256];
    let mut byte = 1;
    while byte < 256 {
        let top = 7 - (byte as u8).leading_zeros() as usize;
        let mut below = 0;
        let (size, low, mut high) = table[byte ^ 1 << top];
        while below <= 8 {
            high[below] += CHOOSE[top + 8][below + size + 1];
            below += 1;
        }
        table[byte] = (size + 1, low + CHOOSE[top][size + 1], high);
        byte += 1;
    }
    table
}
