use std::iter::FromIterator;
use std::ops::{Index, IndexMut, Mul};

use super::semiring::Semiring;
use crate::io::{Printable, Printer};
use crate::numbers::Integer;
use crate::numbers::power::power;

/// A matrix over a [`Semiring`], indexed as `matrix[row][column]` and printed a row a line.
///
/// `&a * &b` costs O(n^3), and panics unless `a` has as many columns as `b` has rows. It runs on
/// vector instructions for every modulus below 2^30.
///
/// ```
/// # use goishi::contest::*;
/// let fibonacci = Matrix::<ModInt1000000007>::from_rows(&[[1, 1], [1, 0]]);
/// assert_eq!(fibonacci.pow(10)[0][1].val(), 55);
/// assert_eq!(Matrix::from(vec![vec![1, 2], vec![3, 4]]).apply(&[1, 1]), [3, 7]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matrix<T> {
    pub(super) rows: Vec<Vec<T>>,
    width: usize,
}

impl<T> Matrix<T> {
    /// The matrix of `entry((row, column))`, which is called in reading order.
    pub fn from_fn(
        height: usize,
        width: usize,
        mut entry: impl FnMut((usize, usize)) -> T,
    ) -> Self {
        let row = |i| (0..width).map(|j| entry((i, j))).collect();
        Matrix { rows: (0..height).map(row).collect(), width }
    }

    /// The matrix with these rows, converted to `T`. Panics unless they are equally long.
    #[track_caller]
    pub fn from_rows<U: Copy + Into<T>>(rows: &[impl AsRef<[U]>]) -> Self {
        Self::from_iter(rows.iter().map(|row| row.as_ref().iter().map(|&x| x.into())))
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The rows, from the top.
    pub fn rows(&self) -> &[Vec<T>] {
        &self.rows
    }
}

impl<T: Semiring> Matrix<T> {
    /// The matrix of `height` rows and `width` columns that is full of `entry`.
    pub fn new(height: usize, width: usize, entry: T) -> Self {
        Matrix { rows: vec![vec![entry; width]; height], width }
    }

    /// The zero matrix.
    pub fn zeros(height: usize, width: usize) -> Self {
        Self::new(height, width, T::empty_sum())
    }

    /// The identity matrix of `n` rows.
    pub fn identity(n: usize) -> Self {
        Self::from_fn(n, n, |(i, j)| if i == j { T::empty_product() } else { T::empty_sum() })
    }

    /// The matrix whose rows are the columns of this one. O(n^2).
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.width, self.height(), |(i, j)| self[j][i])
    }

    /// The product with a column vector, in O(n^2). Panics unless it has an entry for each column.
    #[track_caller]
    pub fn apply(&self, vector: &[T]) -> Vec<T> {
        check_factor(self.width, vector.len());
        self.rows.iter().map(|row| T::dot_product(row, vector)).collect()
    }

    /// The matrix to the power `exponent`, in O(n^3 log exponent). Panics if the matrix is not
    /// square or `exponent` is negative.
    #[track_caller]
    pub fn pow<E: Integer>(&self, exponent: E) -> Self {
        let n = check_square(self.height(), self.width);
        assert!(exponent >= E::ZERO, "the exponent {} is negative", exponent);
        power(Self::identity(n), self.clone(), exponent.magnitude(), |a, b| a * b)
    }
}

#[track_caller]
pub(super) fn check_factor(columns: usize, rows: usize) {
    assert!(columns == rows, "cannot multiply {} columns by {} rows", columns, rows);
}

// Returns the side.
#[track_caller]
pub(super) fn check_square(height: usize, width: usize) -> usize {
    assert!(height == width, "a {} by {} matrix is not square", height, width);
    height
}

// Returns the width.
#[track_caller]
pub(super) fn check_rows<T>(rows: &[Vec<T>]) -> usize {
    let width = rows.first().map_or(0, Vec::len);
    if let Some(i) = rows.iter().position(|row| row.len() != width) {
        panic!("row {} has {} columns, row 0 has {}", i, rows[i].len(), width);
    }
    width
}

/// Takes rows. Panics unless they are equally long.
impl<T> From<Vec<Vec<T>>> for Matrix<T> {
    #[track_caller]
    fn from(rows: Vec<Vec<T>>) -> Self {
        Matrix { width: check_rows(&rows), rows }
    }
}

/// Collects rows. Panics unless they are equally long.
impl<T, Row: IntoIterator<Item = T>> FromIterator<Row> for Matrix<T> {
    #[track_caller]
    fn from_iter<I: IntoIterator<Item = Row>>(rows: I) -> Self {
        Self::from(Vec::from_iter(rows.into_iter().map(Vec::from_iter)))
    }
}

impl<T: Semiring> Mul for &Matrix<T> {
    type Output = Matrix<T>;
    #[track_caller]
    fn mul(self, other: Self) -> Matrix<T> {
        check_factor(self.width, other.height());
        Matrix { rows: T::matrix_product(&self.rows, &other.rows, other.width), width: other.width }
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

impl<T: Printable> Printable for Matrix<T> {
    fn print_to(&self, out: &mut Printer) {
        for (i, row) in self.rows.iter().enumerate() {
            if i > 0 {
                out.put(b"\n");
            }
            row.print_to(out);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::numbers::{ModInt998244353, StaticModInt};
    use crate::random::Rng;

    fn random(rng: &mut Rng, height: usize, width: usize) -> Matrix<i64> {
        Matrix::from_fn(height, width, |_| rng.range(-3..=3))
    }

    #[test]
    fn products_and_powers_match_the_definition() {
        let mut rng = Rng::new(1);
        for _ in 0..300 {
            let [height, inner, width] = [(); 3].map(|_| rng.below(5));
            let (a, b) = (random(&mut rng, height, inner), random(&mut rng, inner, width));
            let mut product = Matrix::zeros(height, width);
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
    fn modular_products_match_those_of_integers() {
        fn check<const M: u32>(a: &Matrix<i64>, b: &Matrix<i64>) {
            let reduce = |matrix: &Matrix<i64>| -> Matrix<StaticModInt<M>> {
                matrix.rows().iter().map(|row| row.iter().map(|&x| x.into())).collect()
            };
            assert_eq!(&reduce(a) * &reduce(b), reduce(&(a * b)));
        }
        let mut rng = Rng::new(2);
        for _ in 0..30 {
            let [height, inner, width] = [(); 3].map(|_| 1 + rng.below(12));
            let a = random(&mut rng, height, inner);
            let b = random(&mut rng, inner, width);
            check::<998_244_353>(&a, &b);
            check::<10_007>(&a, &b);
            check::<{ u32::MAX }>(&a, &b);
            check::<10>(&a, &b);
        }
        let (tall, wide) = (Matrix::<ModInt998244353>::zeros(2, 0), Matrix::zeros(0, 2));
        assert_eq!(&tall * &wide, Matrix::zeros(2, 2));
        assert_eq!(&wide * &tall, Matrix::zeros(0, 0));
    }

    #[test]
    fn zeros_of_floats_have_no_sign() {
        let identity = Matrix::<f64>::identity(2);
        assert_eq!(format!("{:?}", identity.rows()), "[[1.0, 0.0], [0.0, 1.0]]");
        let zero = Matrix::<f32>::zeros(1, 1);
        assert!(zero.apply(&[-1.0])[0].is_sign_positive());
        assert!((&zero * &Matrix::from_rows(&[[-1f32]]))[0][0].is_sign_positive());
        assert!(Matrix::<f64>::zeros(1, 0).apply(&[])[0].is_sign_positive());
    }

    #[test]
    fn a_power_that_fits_does_not_overflow() {
        let fibonacci = Matrix::<u64>::from_rows(&[[1u8, 1], [1, 0]]);
        assert_eq!(fibonacci.pow(92)[0][0], 12_200_160_415_121_876_738);
    }

    #[test]
    fn misuse_is_named() {
        let wide = Matrix::<i32>::zeros(2, 3);
        assert_panics("2 by 3 matrix is not square", || wide.pow(2));
        assert_panics("3 columns by 2 rows", || &wide * &wide);
        assert_panics("3 columns by 1 rows", || wide.apply(&[1]));
        assert_panics("the len is 2 but the index is 2", || wide[2][0]);
        assert_panics("negative", || Matrix::<i32>::identity(2).pow(-1));
        assert_panics("row 1 has 0 columns", || Matrix::<i32>::from_rows(&[vec![1], vec![]]));
    }
}
