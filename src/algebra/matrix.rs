use std::iter::{self, FromIterator, Product, Sum};
use std::ops::{Index, IndexMut, Mul};

use super::matrix_product::matrix_product;
use super::same_type::is_same;
use crate::numbers::kernels::Ring;
use crate::numbers::power::power;
use crate::numbers::{Integer, ModInt, ModInt998244353, ModInt1000000007};

/// A matrix of integers, floats or modular integers, indexed as `matrix[row][column]`. A semiring
/// of your own needs `Mul`, `Sum` and `Product`: the empty sum is its zero, the empty product its
/// one.
///
/// `&a * &b` costs O(n^3), and panics unless `a` has as many columns as `b` has rows. It runs on
/// vector instructions for [`ModInt998244353`], [`ModInt1000000007`] and, with a modulus below
/// 2^30, [`ModInt`]. [`LinearAlgebra`](crate::contest::LinearAlgebra) has determinants, inverses and
/// systems.
///
/// ```
/// # use goishi::contest::*;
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
        Matrix { rows: vec![vec![zero(); width]; height], width }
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
        let convert = |row: &[U]| row.iter().map(|&x| x.into()).collect();
        Self::checked(rows.iter().map(|row| convert(row.as_ref())).collect())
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
        let n = self.side();
        assert!(exponent >= E::ZERO, "the exponent {} is negative", exponent);
        power(Self::identity(n), self.clone(), exponent.magnitude(), |a, b| a * b)
    }

    #[track_caller]
    fn check_factor(&self, rows: usize) {
        assert!(self.width == rows, "cannot multiply {} columns by {} rows", self.width, rows);
    }
}

impl<T> Matrix<T> {
    // A matrix without rows has a width too.
    pub(super) fn width(&self) -> usize {
        self.width
    }

    #[track_caller]
    pub(super) fn side(&self) -> usize {
        let n = self.rows.len();
        assert!(n == self.width, "a {} by {} matrix is not square", n, self.width);
        n
    }

    #[track_caller]
    fn checked(rows: Vec<Vec<T>>) -> Self {
        let width = rows.first().map_or(0, Vec::len);
        if let Some(i) = rows.iter().position(|row| row.len() != width) {
            panic!("row {} has {} columns, row 0 has {}", i, rows[i].len(), width);
        }
        Matrix { rows, width }
    }
}

/// Collects rows. Panics unless they are equally long.
impl<T, Row: IntoIterator<Item = T>> FromIterator<Row> for Matrix<T> {
    #[track_caller]
    fn from_iter<I: IntoIterator<Item = Row>>(rows: I) -> Self {
        Self::checked(rows.into_iter().map(Vec::from_iter).collect())
    }
}

fn zero<T: Copy + Mul<Output = T> + Sum>() -> T {
    let empty: T = iter::empty().sum();
    // The empty sum of floats is -0, which would be printed with its sign.
    if is_same::<T, f64>() || is_same::<T, f32>() { empty * empty } else { empty }
}

fn dot<T: Copy + Mul<Output = T> + Sum>(a: &[T], b: &[T]) -> T {
    iter::once(zero()).chain(a.iter().zip(b).map(|(&x, &y)| x * y)).sum()
}

// `None` unless `T` is a modular integer that the kernel can take.
fn modular_product<T>(a: &Matrix<T>, b: &Matrix<T>, product: &mut Matrix<T>) -> Option<()> {
    let ring = if is_same::<T, ModInt998244353>() {
        Ring::new(ModInt998244353::modulus())?
    } else if is_same::<T, ModInt1000000007>() {
        Ring::new(ModInt1000000007::modulus())?
    } else if is_same::<T, ModInt>() {
        Ring::new(ModInt::modulus())?
    } else {
        return None;
    };
    // SAFETY: `T` is a `Modular`, which is a transparent `u32`.
    let view = |row: &Vec<T>| unsafe { &*(&row[..] as *const [T] as *const [u32]) };
    let view_mut = |row: &mut Vec<T>| unsafe { &mut *(&mut row[..] as *mut [T] as *mut [u32]) };
    let a: Vec<_> = a.rows.iter().map(view).collect();
    let b: Vec<_> = b.rows.iter().map(view).collect();
    let mut rows: Vec<_> = product.rows.iter_mut().map(view_mut).collect();
    matrix_product(ring, &a, &b, &mut rows);
    Some(())
}

impl<T: Copy + Mul<Output = T> + Sum + Product> Mul for &Matrix<T> {
    type Output = Matrix<T>;
    #[track_caller]
    fn mul(self, other: Self) -> Matrix<T> {
        self.check_factor(other.rows.len());
        let mut product = Matrix::new(self.rows.len(), other.width);
        if modular_product(self, other, &mut product).is_none() {
            let column = |j: usize| other.rows.iter().map(|row| row[j]).collect();
            let columns: Vec<Vec<T>> = (0..other.width).map(column).collect();
            for (row, entries) in self.rows.iter().zip(&mut product.rows) {
                for (column, entry) in columns.iter().zip(entries) {
                    *entry = dot(row, column);
                }
            }
        }
        product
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
    use crate::numbers::StaticModInt;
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
            check::<1_000_000_007>(&a, &b);
            check::<10>(&a, &b);
        }
        let (tall, wide) = (Matrix::<ModInt998244353>::new(2, 0), Matrix::new(0, 2));
        assert_eq!(&tall * &wide, Matrix::new(2, 2));
        assert_eq!(&wide * &tall, Matrix::new(0, 0));
    }

    #[test]
    fn zeros_of_floats_have_no_sign() {
        let identity = Matrix::<f64>::identity(2);
        assert_eq!(format!("{:?}", identity.rows()), "[[1.0, 0.0], [0.0, 1.0]]");
        let zero = Matrix::<f32>::new(1, 1);
        assert!(zero.apply(&[-1.0])[0].is_sign_positive());
        assert!((&zero * &Matrix::from_rows(&[[-1f32]]))[0][0].is_sign_positive());
        assert!(Matrix::<f64>::new(1, 0).apply(&[])[0].is_sign_positive());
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
