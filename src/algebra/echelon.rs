//! Gaussian elimination, with the pivot of each column chosen by its size within its row.

use std::ops::Neg;

/// What elimination works on. The default is zero.
pub trait Pivot: Copy + Default + PartialEq + Neg<Output = Self> {
    /// A multiple of the logarithm of its size, unless it counts as zero. It is an integer so that
    /// a bundle of exact arithmetic has no float, and hence none of the code for floats.
    fn pivot_grade(self) -> Option<i64>;
    /// One over it.
    #[track_caller]
    fn reciprocal(self) -> Self;
    /// Adds `factor * source` to `target`, which is as long.
    fn add_multiple(target: &mut [Self], source: &[Self], factor: Self);
}

/// Rows in echelon form, with pivots of one. Columns past the width are carried along.
pub struct Echelon<T> {
    pub(super) rows: Vec<Vec<T>>,
    // The column of each leading row's pivot.
    pub(super) pivots: Vec<usize>,
    // What each leading row was divided by, negated if it was swapped into place.
    pub(super) divisors: Vec<T>,
}

impl<T: Pivot> Echelon<T> {
    // If there are carried columns, the entries above the pivots are cleared too.
    #[track_caller]
    pub(super) fn new(rows: Vec<Vec<T>>, width: usize) -> Self {
        let largest = |row: &Vec<T>| row[..width].iter().filter_map(|x| x.pivot_grade()).max();
        let mut scales: Vec<_> = rows.iter().map(|row| largest(row).unwrap_or(0)).collect();
        let mut echelon = Echelon { rows, pivots: Vec::new(), divisors: Vec::new() };
        for column in 0..width {
            if let Some(row) = echelon.find_pivot(column, &scales) {
                scales.swap(echelon.pivots.len(), row);
                echelon.eliminate(row, column);
            }
        }
        if echelon.rows.iter().any(|row| row.len() > width) {
            echelon.substitute_back();
        }
        echelon
    }

    // Also drops what rounding has left in a column without a pivot.
    fn find_pivot(&mut self, column: usize, scales: &[i64]) -> Option<usize> {
        let top = self.pivots.len();
        let mut best = None;
        let mut largest = None;
        for (i, (row, scale)) in self.rows.iter().zip(scales).enumerate().skip(top) {
            let size = row[column].pivot_grade().map(|grade| grade - scale);
            if size > largest {
                best = Some(i);
                largest = size;
            }
        }
        if best.is_none() {
            self.rows[top..].iter_mut().for_each(|row| row[column] = T::default());
        }
        best
    }

    #[track_caller]
    fn eliminate(&mut self, row: usize, column: usize) {
        let top = self.pivots.len();
        let pivot = self.rows[row][column];
        self.rows.swap(top, row);
        self.pivots.push(column);
        self.divisors.push(if row == top { pivot } else { -pivot });
        let mut source = vec![T::default(); self.rows[top].len() - column];
        T::add_multiple(&mut source, &self.rows[top][column..], pivot.reciprocal());
        self.rows[top][column..].copy_from_slice(&source);
        cancel(&mut self.rows[top + 1..], &source, column);
    }

    fn substitute_back(&mut self) {
        for (row, &column) in self.pivots.iter().enumerate().rev() {
            let (above, rest) = self.rows.split_at_mut(row);
            cancel(above, &rest[0][column..], column);
        }
    }
}

// Clears a column of `rows` with `source`, the end of a row that has a one there.
fn cancel<T: Pivot>(rows: &mut [Vec<T>], source: &[T], column: usize) {
    for row in rows {
        let entry = std::mem::take(&mut row[column]);
        if entry != T::default() {
            T::add_multiple(&mut row[column + 1..], &source[1..], -entry);
        }
    }
}
