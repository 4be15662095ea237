//! Gaussian elimination, with the pivot of each column chosen by its size within its row.

#[cfg(test)]
mod tests;

use std::iter::{self, Product, Sum};
use std::ops::{Div, Mul, Neg};

use super::matrix::Matrix;
use crate::numbers::kernels::add_multiple;
use crate::numbers::{Modular, Modulus};

// An entry counts as zero if it is this small beside what its row and its column began with.
const TOLERANCE: f64 = 1e-11;

/// What [`LinearAlgebra`] works on: `f64`, and integers modulo a prime.
pub trait Field:
    Copy + Default + Mul<Output = Self> + Div<Output = Self> + Neg<Output = Self> + Sum + Product
{
    /// The absolute value, or where arithmetic is exact, 0 for zero and 1 for the rest.
    fn pivot_size(self) -> f64;
    /// Adds `factor * source` to `target`, which is as long.
    fn add_multiple(target: &mut [Self], source: &[Self], factor: Self);
}

impl Field for f64 {
    fn pivot_size(self) -> f64 {
        self.abs()
    }

    fn add_multiple(target: &mut [f64], source: &[f64], factor: f64) {
        target.iter_mut().zip(source).for_each(|(sum, x)| *sum += x * factor);
    }
}

impl<M: Modulus> Field for Modular<M> {
    fn pivot_size(self) -> f64 {
        self.val().min(1).into()
    }

    fn add_multiple(target: &mut [Self], source: &[Self], factor: Self) {
        add_multiple(target, source, factor);
    }
}

/// All solutions of a linear system: `particular` plus any combination of the `kernel`.
#[derive(Clone, Debug, PartialEq)]
pub struct Solutions<T> {
    /// The solution whose free variables are zero.
    pub particular: Vec<T>,
    /// A basis of the solutions for a right side of zeros. Empty if the solution is unique.
    pub kernel: Vec<Vec<T>>,
}

/// Gaussian elimination on a [`Matrix`] of `f64` or of integers modulo a prime, in O(n^3).
///
/// A float counts as zero if it has fallen to 1e-11 of the sizes in its row and column. A modulus
/// that is not prime panics if a pivot has no inverse.
///
/// ```
/// # use goishi::contest::*;
/// let matrix = Matrix::<f64>::from_rows(&[[2, 1], [4, 4]]);
/// assert_eq!(matrix.determinant(), 4.0);
/// assert_eq!(matrix.solve(&[4.0, 12.0]).unwrap().particular, [1.0, 2.0]);
/// let singular = Matrix::<StaticModInt<5>>::from_rows(&[[1, 2], [3, 1]]);
/// assert_eq!((singular.rank(), singular.inverse()), (1, None));
/// ```
pub trait LinearAlgebra<T>: Sized {
    /// The number of independent rows.
    #[track_caller]
    fn rank(&self) -> usize;
    /// The determinant. Panics unless the matrix is square.
    #[track_caller]
    fn determinant(&self) -> T;
    /// The inverse, if there is one. Panics unless the matrix is square.
    #[track_caller]
    fn inverse(&self) -> Option<Self>;
    /// The `x` with `self.apply(x) == right`, if there are any. Panics unless `right` has an entry
    /// for each row.
    #[track_caller]
    fn solve(&self, right: &[T]) -> Option<Solutions<T>>;
}

impl<T: Field> LinearAlgebra<T> for Matrix<T> {
    fn rank(&self) -> usize {
        Echelon::new(self.rows().to_vec(), self.width()).pivots.len()
    }

    fn determinant(&self) -> T {
        let n = self.side();
        let echelon = Echelon::new(self.rows().to_vec(), n);
        if echelon.pivots.len() == n { echelon.pivot_product } else { T::default() }
    }

    fn inverse(&self) -> Option<Self> {
        let n = self.side();
        let identity = Self::identity(n);
        let rows = (0..n).map(|i| [&self[i], &identity[i]].concat());
        let mut echelon = Echelon::new(rows.collect(), n);
        if echelon.pivots.len() < n {
            return None;
        }
        echelon.substitute_back();
        Some(echelon.rows.iter().map(|row| row[n..].to_vec()).collect())
    }

    fn solve(&self, right: &[T]) -> Option<Solutions<T>> {
        let height = self.rows().len();
        let width = self.width();
        assert!(right.len() == height, "{} right sides for {} rows", right.len(), height);
        let rows = (0..height).map(|i| [&self[i], &right[i..=i]].concat());
        let mut echelon = Echelon::new(rows.collect(), width);
        if echelon.find_pivot(width).is_some() {
            return None;
        }
        echelon.substitute_back();
        let Echelon { rows, pivots, .. } = echelon;
        let combination = |column: usize| {
            let mut values = vec![T::default(); width];
            pivots.iter().zip(&rows).for_each(|(&pivot, row)| values[pivot] = row[column]);
            values
        };
        let basis_vector = |free: usize| {
            let mut values = scaled(&combination(free), -one::<T>());
            values[free] = one();
            values
        };
        let free = (0..width).filter(|column| !pivots.contains(column));
        Some(Solutions { particular: combination(width), kernel: free.map(basis_vector).collect() })
    }
}

fn one<T: Field>() -> T {
    iter::empty().product()
}

// Adding to zeros leaves no float at -0.
fn scaled<T: Field>(row: &[T], factor: T) -> Vec<T> {
    let mut product = vec![T::default(); row.len()];
    T::add_multiple(&mut product, row, factor);
    product
}

// Row echelon form with pivots of one. Columns past `width` are carried along.
struct Echelon<T> {
    rows: Vec<Vec<T>>,
    // The column of each leading row's pivot.
    pivots: Vec<usize>,
    // Negated for each swap of rows.
    pivot_product: T,
    row_scales: Vec<f64>,
    column_scales: Vec<f64>,
}

impl<T: Field> Echelon<T> {
    #[track_caller]
    fn new(rows: Vec<Vec<T>>, width: usize) -> Self {
        let mut row_scales = Vec::new();
        let mut column_scales = vec![0f64; rows.first().map_or(width, Vec::len).max(width + 1)];
        for row in &rows {
            let largest = row[..width].iter().map(|x| x.pivot_size()).fold(0.0, f64::max);
            let scale = if largest > 0.0 { largest } else { 1.0 };
            for (column, x) in column_scales.iter_mut().zip(row) {
                *column = column.max(x.pivot_size() / scale);
            }
            row_scales.push(scale);
        }
        let pivots = Vec::new();
        let mut echelon = Echelon { rows, pivots, pivot_product: one(), row_scales, column_scales };
        for column in 0..width {
            match echelon.find_pivot(column) {
                Some(row) => echelon.eliminate(row, column),
                None => echelon.clear(column),
            }
        }
        echelon
    }

    fn find_pivot(&self, column: usize) -> Option<usize> {
        let mut best = None;
        let mut largest = TOLERANCE * self.column_scales[column];
        for row in self.pivots.len()..self.rows.len() {
            let size = self.rows[row][column].pivot_size() / self.row_scales[row];
            if size > largest {
                best = Some(row);
                largest = size;
            }
        }
        best
    }

    // Drops what rounding has left in a column without a pivot.
    fn clear(&mut self, column: usize) {
        self.rows[self.pivots.len()..].iter_mut().for_each(|row| row[column] = T::default());
    }

    #[track_caller]
    fn eliminate(&mut self, row: usize, column: usize) {
        let top = self.pivots.len();
        let pivot = self.rows[row][column];
        self.rows.swap(top, row);
        self.row_scales.swap(top, row);
        self.pivot_product = self.pivot_product * if row == top { pivot } else { -pivot };
        self.pivots.push(column);
        let source = scaled(&self.rows[top][column..], one::<T>() / pivot);
        self.rows[top][column..].copy_from_slice(&source);
        cancel(&mut self.rows[top + 1..], &source, column);
    }

    // Clears the entries above the pivots.
    fn substitute_back(&mut self) {
        for (row, &column) in self.pivots.iter().enumerate().rev() {
            let (above, rest) = self.rows.split_at_mut(row);
            cancel(above, &rest[0][column..], column);
        }
    }
}

// Clears a column of `rows` with `source`, the end of a row that has a one there.
fn cancel<T: Field>(rows: &mut [Vec<T>], source: &[T], column: usize) {
    for row in rows {
        let entry = std::mem::take(&mut row[column]);
        if entry.pivot_size() > 0.0 {
            T::add_multiple(&mut row[column + 1..], &source[1..], -entry);
        }
    }
}
