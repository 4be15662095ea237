//! Gaussian elimination, 64 columns at a time. Their pivots are found on one word of each row, and
//! are then cancelled from the whole of the other rows at once.

use super::combinations::add_combinations;
use super::{BitMatrix, ones_of, words_for};
use crate::algebra::elimination::{Solutions, check_right_side};
use crate::algebra::matrix::check_square;

impl BitMatrix {
    /// The number of independent rows.
    pub fn rank(&self) -> usize {
        let mut wide = if self.height > self.width { self.transposed() } else { self.clone() };
        wide.eliminate(wide.width, false).len()
    }

    /// The determinant. Panics unless the matrix is square.
    #[track_caller]
    pub fn determinant(&self) -> bool {
        check_square(self.height, self.width) == self.rank()
    }

    /// The inverse, if there is one. Panics unless the matrix is square.
    #[track_caller]
    pub fn inverse(&self) -> Option<Self> {
        let n = check_square(self.height, self.width);
        let mut both = self.beside(&Self::identity(n));
        (both.eliminate(n, true).len() == n).then(|| {
            let words = (0..n).flat_map(|i| &both.row(i)[self.stride()..]);
            BitMatrix { height: n, width: n, words: words.copied().collect() }
        })
    }

    /// The `x` with `self.apply(x) == right`, if there are any. Panics unless `right` has an entry
    /// for each row.
    #[track_caller]
    pub fn solve(&self, right: &[bool]) -> Option<Solutions<bool>> {
        check_right_side(right.len(), self.height);
        let mut both = self.beside(&Self::from_fn(self.height, 1, |(i, _)| right[i]));
        let pivots = both.eliminate(self.width, true);
        let last = both.width - 1;
        if (pivots.len()..self.height).any(|row| both.get(row, last)) {
            return None;
        }
        let columns = both.transposed();
        let combination = |column: usize| {
            let mut values = vec![false; self.width];
            for (&word, pivots) in columns.row(column).iter().zip(pivots.chunks(64)) {
                ones_of(word).for_each(|bit| values[pivots[bit]] = true);
            }
            values
        };
        let basis_vector = |free: usize| {
            let mut values = combination(free);
            values[free] = true;
            values
        };
        let free = (0..self.width).filter(|column| pivots.binary_search(column).is_err());
        Some(Solutions { particular: combination(last), kernel: free.map(basis_vector).collect() })
    }

    // The two side by side, with `other` from the next whole word on.
    fn beside(&self, other: &Self) -> Self {
        let rows = (0..self.height).flat_map(|i| self.row(i).iter().chain(other.row(i)));
        let width = 64 * self.stride() + other.width;
        BitMatrix { height: self.height, width, words: rows.copied().collect() }
    }

    // Brings the first `width` columns to echelon form, and returns those of the pivots.
    fn eliminate(&mut self, width: usize, clears_above: bool) -> Vec<usize> {
        let stride = self.stride();
        let mut pivots = Vec::new();
        for word in 0..words_for(width) {
            let top = pivots.len();
            let (mask, recipes) = match self.gather_pivots(top, word) {
                Some(found) => found,
                None => continue,
            };
            pivots.extend(ones_of(mask).map(|bit| 64 * word + bit));
            let len = stride - word;
            let mut gathered = Vec::new();
            (top..pivots.len()).for_each(|i| gathered.extend_from_slice(&self.row(i)[word..]));
            let mut sources = vec![0; 64 * len];
            add_combinations(&mut sources, len, &recipes, &gathered, len);
            let first = if clears_above { 0 } else { top };
            let choices: Vec<_> = (first..self.height).map(|i| self.row(i)[word] & mask).collect();
            add_combinations(&mut self.words[first * stride..], stride, &choices, &sources, len);
            for (row, bit) in (top..).zip(ones_of(mask)) {
                self.row_mut(row)[word..].copy_from_slice(&sources[bit * len..][..len]);
            }
        }
        pivots
    }

    // Moves up to `top` the rows that are independent within `word`, unless there are none. Returns
    // the pivots' bits, and for each the moved rows whose sum has that pivot and no other.
    fn gather_pivots(&mut self, top: usize, word: usize) -> Option<(u64, [u64; 64])> {
        let start = (top..self.height).find(|&row| self.row(row)[word] != 0)?;
        let mut mask = 0u64;
        let mut sums = [0; 64];
        let mut recipes = [0; 64];
        for row in start..self.height {
            let given = self.row(row)[word];
            let sum = ones_of(given & mask).fold(given, |sum, bit| sum ^ sums[bit]);
            if sum == 0 {
                continue;
            }
            let count = mask.count_ones() as usize;
            let recipe =
                ones_of(given & mask).fold(1 << count, |recipe, bit| recipe ^ recipes[bit]);
            let pivot = sum.trailing_zeros() as usize;
            mask |= 1 << pivot;
            for bit in ones_of(mask) {
                if bit == pivot || sums[bit] >> pivot & 1 == 1 {
                    sums[bit] ^= sum;
                    recipes[bit] ^= recipe;
                }
            }
            let stride = self.stride();
            (word..stride)
                .for_each(|i| self.words.swap((top + count) * stride + i, row * stride + i));
            if mask == u64::MAX {
                break;
            }
        }
        Some((mask, recipes))
    }
}
