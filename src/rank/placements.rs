use super::{Ranking, Subsets, members, times};

/// The ways to place stones of `N` colours on a board, as one bit mask of cells a colour.
///
/// Each colour is ranked as a subset of the cells that the colours before it leave, and the first
/// colour is the most significant. Ranking costs a few operations for each stone that is not of
/// the last colour, so put the largest colour last.
///
/// ```
/// # use goishi::prelude::*;
/// let boards = Placements::new(16, [4, 4]);
/// assert_eq!(boards.count(), 1820 * 495);
/// assert_eq!(boards.unrank(495), [0b0001_0111, 0b1110_1000]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Placements<const N: usize> {
    cells: usize,
    colours: [Subsets; N],
    count: usize,
}

impl<const N: usize> Placements<N> {
    /// A board of `cells` cells with `stones[i]` stones of colour `i`.
    ///
    /// Panics unless the stones fit, `cells <= 64` and the count fits a `usize`.
    #[track_caller]
    pub fn new(cells: usize, stones: [usize; N]) -> Self {
        let (mut colours, mut free, mut count) = ([Subsets::new(cells, 0); N], cells, 1);
        for (colour, &k) in colours.iter_mut().zip(&stones) {
            *colour = Subsets::new(free, k);
            count = times(count, colour.count() as u64);
            free -= k;
        }
        Placements { cells, colours, count }
    }

    /// Reads a board written as a character a cell: `marks[i]` for colour `i`, and `rest` for the
    /// other cells. The error says which character, length or stone count is wrong.
    ///
    /// ```
    /// # use goishi::prelude::*;
    /// let boards = Placements::new(4, [1, 2]);
    /// assert_eq!(boards.parse("b.wb", ['w', 'b'], '.'), Ok([0b0100, 0b1001]));
    /// assert_eq!(boards.parse("b.w.", ['w', 'b'], '.').unwrap_err(), "has 1 of 'b', not 2");
    /// ```
    pub fn parse(&self, text: &str, marks: [char; N], rest: char) -> Result<[u64; N], String> {
        if let Some(mark) = text.chars().find(|mark| *mark != rest && !marks.contains(mark)) {
            return Err(format!("has the unknown character {:?}", mark));
        } else if text.chars().count() != self.cells {
            return Err(format!("has {} cells, not {}", text.chars().count(), self.cells));
        }
        let mut board = [0; N];
        for (i, &mark) in marks.iter().enumerate() {
            board[i] = text.chars().rev().fold(0, |set, cell| set << 1 | u64::from(cell == mark));
            let (found, wanted) = (board[i].count_ones() as usize, self.colours[i].k);
            if found != wanted {
                return Err(format!("has {} of {:?}, not {}", found, mark, wanted));
            }
        }
        Ok(board)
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

    #[inline]
    fn rank(&self, board: &[u64; N]) -> usize {
        let (mut rank, mut taken) = (0, 0);
        for (colour, &set) in self.colours.iter().zip(board) {
            // Moving the cells below each taken one up by a place closes the gaps.
            let (closed, gaps) = members(taken)
                .fold((set, 0), |(set, gaps), cell| (set + (set & ((1 << cell) - 1)), gaps + 1));
            rank = rank * colour.count() + colour.rank(&closed.wrapping_shr(gaps));
            taken |= set;
        }
        rank
    }

    fn unrank(&self, rank: usize) -> [u64; N] {
        let (mut board, mut taken, mut unit) = ([0; N], 0, self.count);
        for (set, colour) in board.iter_mut().zip(&self.colours) {
            unit /= colour.count();
            let closed = colour.unrank(rank / unit % colour.count());
            *set = members(taken).fold(closed, |set, cell| set + (set >> cell << cell));
            taken |= *set;
        }
        board
    }
}
