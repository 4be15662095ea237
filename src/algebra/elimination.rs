//! What Gaussian elimination tells of a matrix.

#[cfg(test)]
mod tests;

use std::ops::Sub;

use super::determinant::modular_determinant;
use super::echelon::{Echelon, Pivot};
use super::matrix::{Matrix, check_square};
use super::semiring::Semiring;
use crate::numbers::kernels::add_multiple;
use crate::numbers::{Fraction, Modular, Modulus, StaticModInt64};

/// An entry of a [`Matrix`] that can be divided by: `f64`, a [`Fraction`], or an integer modulo a
/// prime. Not meant for types of your own.
pub trait Field: Semiring + PartialEq + Sub<Output = Self> {
    #[doc(hidden)]
    #[track_caller]
    fn echelon_form(rows: Vec<Vec<Self>>, width: usize) -> Echelon<Self>;

    #[doc(hidden)]
    #[track_caller]
    fn determinant_of(rows: Vec<Vec<Self>>) -> Self;
}

#[track_caller]
pub(super) fn product_of_pivots<T: Field>(rows: Vec<Vec<T>>) -> T {
    let n = rows.len();
    let divisors = T::echelon_form(rows, n).divisors;
    if divisors.len() == n { divisors.into_iter().product() } else { T::empty_sum() }
}

impl<M: Modulus> Field for Modular<M> {
    fn echelon_form(rows: Vec<Vec<Self>>, width: usize) -> Echelon<Self> {
        Echelon::new(rows, width)
    }

    fn determinant_of(rows: Vec<Vec<Self>>) -> Self {
        modular_determinant(rows)
    }
}

impl<M: Modulus> Pivot for Modular<M> {
    fn pivot_grade(self) -> Option<i64> {
        Some(0).filter(|_| !self.is_zero())
    }

    fn reciprocal(self) -> Self {
        self.inv()
    }

    fn add_multiple(target: &mut [Self], source: &[Self], factor: Self) {
        add_multiple(target, source, factor);
    }
}

macro_rules! exact_field {
    ([$($parameters:tt)*] $field:ty) => {
        impl<$($parameters)*> Field for $field {
            fn echelon_form(rows: Vec<Vec<Self>>, width: usize) -> Echelon<Self> {
                Echelon::new(rows, width)
            }

            fn determinant_of(rows: Vec<Vec<Self>>) -> Self {
                product_of_pivots(rows)
            }
        }

        impl<$($parameters)*> Pivot for $field {
            fn pivot_grade(self) -> Option<i64> {
                Some(0).filter(|_| self != Self::default())
            }

            fn reciprocal(self) -> Self {
                Self::empty_product() / self
            }

            fn add_multiple(target: &mut [Self], source: &[Self], factor: Self) {
                target.iter_mut().zip(source).for_each(|(sum, &x)| *sum += x * factor);
            }
        }
    };
}
exact_field!([] Fraction);
exact_field!([const M: u64] StaticModInt64<M>);

/// All solutions of a linear system: `particular` plus any combination of the `kernel`.
#[derive(Clone, Debug, PartialEq)]
pub struct Solutions<T> {
    /// The solution whose free variables are zero.
    pub particular: Vec<T>,
    /// A basis of the solutions for a right side of zeros. Empty if the solution is unique.
    pub kernel: Vec<Vec<T>>,
}

/// Gaussian elimination, in O(n^3). A modulus that is not prime panics if a pivot has no inverse,
/// except in a [`Modular`]'s `determinant`.
///
/// Floats that are all integers or short decimals are taken as exact, and worked with up to 27
/// digits. Among others, an entry counts as zero if an error of 10^-12 in each could explain it.
///
/// ```
/// # use goishi::contest::*;
/// let matrix = Matrix::<f64>::from_rows(&[[2, 1], [4, 4]]);
/// assert_eq!(matrix.determinant(), 4.0);
/// assert_eq!(matrix.solve(&[4.0, 12.0]).unwrap().particular, [1.0, 2.0]);
/// let singular = Matrix::<StaticModInt<5>>::from_rows(&[[1, 2], [3, 1]]);
/// assert_eq!((singular.rank(), singular.inverse()), (1, None));
/// ```
impl<T: Field> Matrix<T> {
    /// The number of independent rows.
    #[track_caller]
    pub fn rank(&self) -> usize {
        let wide = if self.height() > self.width() { self.transposed() } else { self.clone() };
        let width = wide.width();
        T::echelon_form(wide.rows, width).pivots.len()
    }

    /// The determinant, for any modulus of 32 bits too. Panics unless the matrix is square.
    #[track_caller]
    pub fn determinant(&self) -> T {
        check_square(self.height(), self.width());
        T::determinant_of(self.rows.clone())
    }

    /// The inverse, if there is one. Panics unless the matrix is square.
    #[track_caller]
    pub fn inverse(&self) -> Option<Self> {
        let n = check_square(self.height(), self.width());
        let identity = Self::identity(n);
        let rows = (0..n).map(|i| [&self[i], &identity[i]].concat());
        let Echelon { rows, pivots, .. } = T::echelon_form(rows.collect(), n);
        (pivots.len() == n).then(|| rows.iter().map(|row| row[n..].to_vec()).collect())
    }

    /// The `x` with `self.apply(x) == right`, if there are any. Panics unless `right` has an entry
    /// for each row.
    #[track_caller]
    pub fn solve(&self, right: &[T]) -> Option<Solutions<T>> {
        let width = self.width();
        check_right_side(right.len(), self.height());
        let rows = (0..self.height()).map(|i| [&self[i], &right[i..=i]].concat());
        let Echelon { rows, pivots, .. } = T::echelon_form(rows.collect(), width);
        let zero = T::empty_sum();
        if rows[pivots.len()..].iter().any(|row| row[width] != zero) {
            return None;
        }
        let mut particular = vec![zero; width];
        pivots.iter().zip(&rows).for_each(|(&pivot, row)| particular[pivot] = row[width]);
        let basis_vector = |free: usize| {
            let mut values = vec![zero; width];
            pivots.iter().zip(&rows).for_each(|(&pivot, row)| values[pivot] = zero - row[free]);
            values[free] = T::empty_product();
            values
        };
        let free = (0..width).filter(|column| pivots.binary_search(column).is_err());
        Some(Solutions { particular, kernel: free.map(basis_vector).collect() })
    }
}

#[track_caller]
pub(super) fn check_right_side(len: usize, height: usize) {
    assert!(len == height, "{} right sides for {} rows", len, height);
}
