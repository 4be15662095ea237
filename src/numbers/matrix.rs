use std::iter::{self, Product, Sum};
use std::ops::{Index, IndexMut, Mul};

use super::integer::Integer;
use super::power::power;

/// A matrix of integers, floats or modular integers, indexed as `matrix[row][column]`. A semiring
/// of your own needs `Mul`, `Sum` and `Product`: the empty sum is its zero, the empty product its
/// one.
///
/// `&a * &b` costs O(n^3), and panics unless `a` has as many columns as `b` has rows.
///
/// ```
/// # use goishi::prelude::*;
/// let fibonacci = Matrix::<ModInt1000000007>::from_rows(&[[1, 1], [1, 0]]);
/// assert_eq!(fibonacci.pow(10)[0][1].val(), 55);
/// assert_eq!(Matrix::<i64>::from_rows(&[[1, 2], [3, 4]]).apply(&[1, 1]), [3, 7]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matrix<T> {
    rows: Vec<Vec<T>>,
    width: usize,
}

impl<T: Copy + Mul<Output = T> + Sum + Product> Matrix<T> {
    /// The zero matrix of `height` rows and `width` columns.
    pub fn new(height: usize, width: usize) -> Self {
        Matrix { rows: vec![vec![iter::empty().sum(); width]; height], width }
    }

    /// The identity matrix of `n` rows.
    pub fn identity(n: usize) -> Self {
        let mut matrix = Self::new(n, n);
        (0..n).for_each(|i| matrix[i][i] = iter::empty().product());
        matrix
    }

    /// The matrix with these rows, converted to `T`. Panics unless they are equally long.
    #[track_caller]
    pub fn from_rows<U: Copy + Into<T>>(rows: &[impl AsRef<[U]>]) -> Self {
        let width = rows.first().map_or(0, |row| row.as_ref().len());
        if let Some(i) = rows.iter().position(|row| row.as_ref().len() != width) {
            panic!("row {} has {} columns, row 0 has {}", i, rows[i].as_ref().len(), width);
        }
        let rows = rows.iter().map(|row| row.as_ref().iter().map(|&x| x.into()).collect());
        Matrix { rows: rows.collect(), width }
    }

    /// The rows, from the top.
    pub fn rows(&self) -> &[Vec<T>] {
        &self.rows
    }

    /// The product with a column vector, in O(n^2). Panics unless it has an entry for each column.
    #[track_caller]
    pub fn apply(&self, vector: &[T]) -> Vec<T> {
        self.check_factor(vector.len());
        self.rows.iter().map(|row| dot(row, vector)).collect()
    }

    /// The matrix to the power `exponent`, in O(n^3 log exponent). Panics if the matrix is not
    /// square or `exponent` is negative.
    #[track_caller]
    pub fn pow<E: Integer>(&self, exponent: E) -> Self {
        let n = self.rows.len();
        assert!(n == self.width, "a {} by {} matrix is not square", n, self.width);
        assert!(exponent >= E::ZERO, "the exponent {} is negative", exponent);
        power(Self::identity(n), self.clone(), exponent.magnitude(), |a, b| a * b)
    }

    #[track_caller]
    fn check_factor(&self, rows: usize) {
        assert!(self.width == rows, "cannot multiply {} columns by {} rows", self.width, rows);
    }
}

fn dot<T: Copy + Mul<Output = T> + Sum>(a: &[T], b: &[T]) -> T {
    a.iter().zip(b).map(|(&x, &y)| x * y).sum()
}

impl<T: Copy + Mul<Output = T> + Sum + Product> Mul for &Matrix<T> {
    type Output = Matrix<T>;
    #[track_caller]
    fn mul(self, other: Self) -> Matrix<T> {
        self.check_factor(other.rows.len());
        let column = |j: usize| other.rows.iter().map(|row| row[j]).collect();
        let columns: Vec<Vec<T>> = (0..other.width).map(column).collect();
        let rows = self.rows.iter().map(|row| columns.iter().map(|c| dot(row, c)).collect());
        Matrix { rows: rows.collect(), width: other.width }
    }
}

impl<T> Index<usize> for Matrix<T> {
    type Output = [T];
    #[track_caller]
    fn index(&self, row: usize) -> &[T] {
        &self.rows.as_slice()[row]
    }
}

impl<T> IndexMut<usize> for Matrix<T> {
    #[track_caller]
    fn index_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.rows.as_mut_slice()[row]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    fn random(rng: &mut Rng, height: usize, width: usize) -> Matrix<i64> {
        let mut matrix = Matrix::new(height, width);
        matrix.rows.iter_mut().flatten().for_each(|x| *x = rng.below(7) as i64 - 3);
        matrix
    }

    #[test]
    fn products_and_powers_match_the_definition() {
        let mut rng = Rng::new(1);
        for _ in 0..300 {
            let [height, inner, width] = [(); 3].map(|_| rng.below(5));
            let (a, b) = (random(&mut rng, height, inner), random(&mut rng, inner, width));
            let mut product = Matrix::new(height, width);
            for j in 0..width {
                (0..height)
                    .for_each(|i| (0..inner).for_each(|k| product[i][j] += a[i][k] * b[k][j]));
                let column =
                    |m: &Matrix<i64>| m.rows().iter().map(|row| row[j]).collect::<Vec<_>>();
                assert_eq!(a.apply(&column(&b)), column(&product));
            }
            assert_eq!(&a * &b, product);
            let (square, exponent) = (random(&mut rng, inner, inner), rng.below(10));
            assert_eq!(&a * &square.pow(exponent), (0..exponent).fold(a, |a, _| &a * &square));
        }
    }

    #[test]
    fn a_power_that_fits_does_not_overflow() {
        let fibonacci = Matrix::<u64>::from_rows(&[[1u8, 1], [1, 0]]);
        assert_eq!(fibonacci.pow(92)[0][0], 12_200_160_415_121_876_738);
    }

    #[test]
    fn misuse_is_named() {
        let wide = Matrix::<i32>::new(2, 3);
        assert_panics("2 by 3 matrix is not square", || wide.pow(2));
        assert_panics("3 columns by 2 rows", || &wide * &wide);
        assert_panics("3 columns by 1 rows", || wide.apply(&[1]));
        assert_panics("the len is 2 but the index is 2", || wide[2][0]);
        assert_panics("negative", || Matrix::<i32>::identity(2).pow(-1));
        assert_panics("row 1 has 0 columns", || Matrix::<i32>::from_rows(&[vec![1], vec![]]));
    }
}
