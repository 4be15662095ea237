use super::sets::{CHOOSE, rank_set, unrank_set};
use super::{Ranking, members, times};

/// The ways to place stones of `N` colours on a board, as one bit mask of cells a colour.
///
/// Each colour is ranked as a subset of the cells that the colours before it leave, and the first
/// colour is the most significant. Ranking costs a few operations for each stone that is not of
/// the last colour, so put the largest colour last.
///
/// ```
/// # use goishi::contest::*;
/// let boards = Placements::new(16, [4, 4]);
/// assert_eq!(boards.count(), 1820 * 495);
/// assert_eq!(boards.unrank(495), [0b0001_0111, 0b1110_1000]);
/// ```
#[derive(Clone, Copy)]
pub struct Placements<const N: usize> {
    cells: usize,
    stones: [usize; N],
    count: usize,
}

impl<const N: usize> Placements<N> {
    /// A board of `cells` cells with `stones[i]` stones of colour `i`.
    ///
    /// Panics unless the stones fit, `cells <= 64` and the count fits a `usize`.
    #[track_caller]
    pub fn new(cells: usize, stones: [usize; N]) -> Self {
        let mut free = cells;
        let mut count = 1;
        for k in stones {
            assert!(k <= free && free <= 64, "cannot place {:?} on {} cells", stones, cells);
            count = times(count, CHOOSE[free][k]);
            free -= k;
        }
        Placements { cells, stones, count }
    }

    /// Reads a board written as a character a cell: `marks[i]` for colour `i`, and `rest` for the
    /// other cells. The error says which character, length or stone count is wrong.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let boards = Placements::new(4, [1, 2]);
    /// assert_eq!(boards.parse("b.wb", ['w', 'b'], '.'), Ok([0b0100, 0b1001]));
    /// assert_eq!(boards.parse("b.w.", ['w', 'b'], '.').unwrap_err(), "has 1 of 'b', not 2");
    /// ```
    pub fn parse(&self, text: &str, marks: [char; N], rest: char) -> Result<[u64; N], String> {
        let mut board = [0u64; N];
        let len = text.chars().count();
        if len != self.cells {
            return Err(format!("has {} cells, not {}", len, self.cells));
        }
        for (cell, mark) in text.chars().enumerate().filter(|pair| pair.1 != rest) {
            match marks.iter().position(|&known| known == mark) {
                Some(i) => board[i] |= 1 << cell,
                None => return Err(format!("has the unknown character {:?}", mark)),
            }
        }
        let found = board.map(|set| set.count_ones() as usize);
        match (0..N).find(|&i| found[i] != self.stones[i]) {
            Some(i) => Err(format!("has {} of {:?}, not {}", found[i], marks[i], self.stones[i])),
            None => Ok(board),
        }
    }

    #[cfg(not(submission))]
    fn holds(&self, board: &[u64; N]) -> bool {
        let all = board.iter().fold(0, |all, set| all | set);
        board.map(|set| set.count_ones() as usize) == self.stones
            && all.count_ones() as usize == self.stones.iter().sum()
            && u128::from(all) >> self.cells == 0
    }

    /// Writes `board` as [`parse`](Self::parse) reads it.
    pub fn spell(&self, board: &[u64; N], marks: [char; N], rest: char) -> String {
        let colour = |cell: usize| board.iter().position(|set| set >> cell & 1 == 1);
        (0..self.cells).map(|cell| colour(cell).map_or(rest, |i| marks[i])).collect()
    }
}

impl<const N: usize> Ranking for Placements<N> {
    type State = [u64; N];

    fn count(&self) -> usize {
        self.count
    }

    fn rank(&self, board: &[u64; N]) -> usize {
        #[cfg(not(submission))]
        debug_assert!(self.holds(board), "{:?} is not a board of this space", board);
        let mut rank = 0;
        let mut taken = 0;
        let mut gaps = 0;
        for (&set, k) in board.iter().zip(self.stones) {
            // Close the gap at each taken cell by moving the lower cells up.
            let closed = members(taken).fold(set, |set, cell| set + (set & ((1 << cell) - 1)));
            rank = rank * CHOOSE[self.cells - gaps][k] as usize + rank_set(closed >> (gaps % 64));
            taken |= set;
            gaps += k;
        }
        rank
    }

    fn unrank(&self, rank: usize) -> [u64; N] {
        let mut board = [0; N];
        let mut taken = 0;
        let mut unit = self.count;
        let mut free = self.cells;
        for (set, k) in board.iter_mut().zip(self.stones) {
            unit /= CHOOSE[free][k] as usize;
            let closed = unrank_set(rank / unit % CHOOSE[free][k] as usize, free, k);
            free -= k;
            *set = members(taken).fold(closed, |set, cell| set + (set >> cell << cell));
            taken |= *set;
        }
        board
    }
}
