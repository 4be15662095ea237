//! Matrices over GF(2), with 64 entries to a word.

mod combinations;
mod elimination;
#[cfg(test)]
mod tests;
mod text;

use std::ops::Mul;

use self::combinations::add_combinations;
use super::matrix::{check_factor, check_rows, check_square};
use crate::numbers::Integer;
use crate::numbers::power::power;

/// A matrix of bits, whose sum is xor. It is read and printed as rows such as `0110`.
///
/// `&a * &b` and elimination cost O(n^3 / 512) operations on words, four at once where the
/// processor has AVX2. The product panics unless `a` has as many columns as `b` has rows.
///
/// ```
/// # use goishi::contest::*;
/// let matrix = BitMatrix::read(&mut Io::from_reader("110 011 101".as_bytes()), 3, 3);
/// assert_eq!((matrix.rank(), matrix.inverse()), (2, None));
/// assert_eq!(matrix.solve(&[true, true, false]).unwrap().particular, [false, true, false]);
/// assert!((&matrix * &matrix).get(0, 2));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BitMatrix {
    height: usize,
    width: usize,
    // Row after row, each in whole words, whose spare bits are zero.
    words: Vec<u64>,
}

fn words_for(bits: usize) -> usize {
    (bits + 63) / 64
}

// The indices of the ones, ascending.
fn ones_of(word: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(word), |&rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

fn word_of(bits: &[bool]) -> u64 {
    bits.iter().enumerate().fold(0, |word, (i, &bit)| word | u64::from(bit) << i)
}

// Swaps the two quarters that are off the diagonal, in squares of every size.
fn transpose(square: &mut [u64; 64]) {
    for half in (0..6).map(|level| 1 << level) {
        let left_halves = u64::MAX / ((1 << half) + 1);
        for block in square.chunks_exact_mut(2 * half) {
            let (upper, lower) = block.split_at_mut(half);
            for (above, below) in upper.iter_mut().zip(lower) {
                let change = (*above >> half ^ *below) & left_halves;
                *above ^= change << half;
                *below ^= change;
            }
        }
    }
}

impl BitMatrix {
    /// The zero matrix of `height` rows and `width` columns.
    pub fn zeros(height: usize, width: usize) -> Self {
        BitMatrix { height, width, words: vec![0; height.saturating_mul(words_for(width))] }
    }

    /// The matrix that is full of `bit`.
    pub fn new(height: usize, width: usize, bit: bool) -> Self {
        Self::from_fn(height, width, |_| bit)
    }

    /// The matrix of `bit((row, column))`, which is called in reading order.
    pub fn from_fn(
        height: usize,
        width: usize,
        mut bit: impl FnMut((usize, usize)) -> bool,
    ) -> Self {
        let mut matrix = Self::zeros(height, width);
        (0..height).for_each(|i| (0..width).for_each(|j| matrix.set(i, j, bit((i, j)))));
        matrix
    }

    /// The identity matrix of `n` rows.
    pub fn identity(n: usize) -> Self {
        let mut matrix = Self::zeros(n, n);
        (0..n).for_each(|i| matrix.set(i, i, true));
        matrix
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// An entry. Panics if it is outside the matrix.
    #[inline]
    #[track_caller]
    pub fn get(&self, row: usize, column: usize) -> bool {
        self.words[self.place_of(row, column)] >> (column % 64) & 1 == 1
    }

    /// Replaces an entry. Panics if it is outside the matrix.
    #[inline]
    #[track_caller]
    pub fn set(&mut self, row: usize, column: usize, bit: bool) {
        let place = self.place_of(row, column);
        self.words[place] ^= u64::from(self.get(row, column) != bit) << (column % 64);
    }

    /// The matrix whose rows are the columns of this one. O(n^2 / 64).
    pub fn transposed(&self) -> Self {
        let mut result = Self::zeros(self.width, self.height);
        for top in (0..self.height).step_by(64) {
            for left in (0..self.width).step_by(64) {
                let mut square = [0; 64];
                for (word, row) in square.iter_mut().zip(top..self.height) {
                    *word = self.row(row)[left / 64];
                }
                transpose(&mut square);
                for (&word, row) in square.iter().zip(left..self.width) {
                    result.row_mut(row)[top / 64] = word;
                }
            }
        }
        result
    }

    /// The product with a column vector, in O(n^2 / 64). Panics unless it has an entry for each
    /// column.
    #[track_caller]
    pub fn apply(&self, vector: &[bool]) -> Vec<bool> {
        check_factor(self.width, vector.len());
        let words: Vec<_> = vector.chunks(64).map(word_of).collect();
        let sum = |i| self.row(i).iter().zip(&words).fold(0, |sum, (a, b)| sum ^ a & b);
        (0..self.height).map(|i| sum(i).count_ones() % 2 == 1).collect()
    }

    /// The matrix to the power `exponent`, by O(log exponent) products. Panics if the matrix is not
    /// square or `exponent` is negative.
    #[track_caller]
    pub fn pow<E: Integer>(&self, exponent: E) -> Self {
        let n = check_square(self.height, self.width);
        assert!(exponent >= E::ZERO, "the exponent {} is negative", exponent);
        power(Self::identity(n), self.clone(), exponent.magnitude(), |a, b| a * b)
    }

    #[inline]
    #[track_caller]
    fn place_of(&self, row: usize, column: usize) -> usize {
        let BitMatrix { height, width, .. } = *self;
        assert!(
            row < height && column < width,
            "({}, {}) is outside {} by {}",
            row,
            column,
            height,
            width
        );
        row * self.stride() + column / 64
    }

    fn stride(&self) -> usize {
        words_for(self.width)
    }

    fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.stride()..][..self.stride()]
    }

    fn row_mut(&mut self, row: usize) -> &mut [u64] {
        let stride = self.stride();
        &mut self.words[row * stride..][..stride]
    }
}

/// Takes rows. Panics unless they are equally long.
impl From<Vec<Vec<bool>>> for BitMatrix {
    #[track_caller]
    fn from(rows: Vec<Vec<bool>>) -> Self {
        let words = rows.iter().flat_map(|row| row.chunks(64).map(word_of)).collect();
        BitMatrix { height: rows.len(), width: check_rows(&rows), words }
    }
}

impl Mul for &BitMatrix {
    type Output = BitMatrix;
    #[track_caller]
    fn mul(self, other: Self) -> BitMatrix {
        check_factor(self.width, other.height);
        let mut product = BitMatrix::zeros(self.height, other.width);
        let stride = other.stride();
        for (word, sources) in other.words.chunks(64 * stride.max(1)).enumerate() {
            let choices: Vec<_> = (0..self.height).map(|i| self.row(i)[word]).collect();
            add_combinations(&mut product.words, stride, &choices, sources, stride);
        }
        product
    }
}
