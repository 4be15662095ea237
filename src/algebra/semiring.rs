use std::iter::{self, Product, Sum};
use std::num::Wrapping;
use std::ops::Mul;

use super::matrix_product::{dot_product, matrix_product};
use crate::numbers::kernels::Ring;
use crate::numbers::{Fraction, Modular, Modulus, StaticModInt64};

/// An entry of a [`Matrix`](super::Matrix): an integer, a float, a fraction or a modular integer. For a type of
/// your own, the empty sum is its zero and the empty product its one.
///
/// ```
/// # use goishi::contest::*;
/// #[derive(Clone, Copy)]
/// struct Length(f64);
/// impl std::ops::Mul for Length {
///     type Output = Self;
///     fn mul(self, other: Self) -> Self {
///         Length(self.0 + other.0)
///     }
/// }
/// impl std::iter::Sum for Length {
///     fn sum<I: Iterator<Item = Self>>(ways: I) -> Self {
///         Length(ways.map(|way| way.0).fold(f64::INFINITY, f64::min))
///     }
/// }
/// impl std::iter::Product for Length {
///     fn product<I: Iterator<Item = Self>>(steps: I) -> Self {
///         Length(steps.map(|step| step.0).sum())
///     }
/// }
/// impl Semiring for Length {}
/// let steps = Matrix::<Length>::from_rows(&[[5.0, 1.0].map(Length), [2.0, 9.0].map(Length)]);
/// assert_eq!(steps.pow(3)[0][0].0, 8.0);
/// ```
pub trait Semiring: Copy + Mul<Output = Self> + Sum + Product {
    /// Zero.
    fn empty_sum() -> Self {
        iter::empty().sum()
    }

    /// One.
    fn empty_product() -> Self {
        iter::empty().product()
    }

    /// The sum of the products of two equally long slices.
    fn dot_product(a: &[Self], b: &[Self]) -> Self {
        iter::once(Self::empty_sum()).chain(a.iter().zip(b).map(|(&x, &y)| x * y)).sum()
    }

    /// The rows of the product of two matrices whose shapes fit, given by their rows and the second's
    /// `width`.
    fn matrix_product(a: &[Vec<Self>], b: &[Vec<Self>], width: usize) -> Vec<Vec<Self>> {
        by_dot_products(a, b, width)
    }
}

fn by_dot_products<T: Semiring>(a: &[Vec<T>], b: &[Vec<T>], width: usize) -> Vec<Vec<T>> {
    let columns: Vec<Vec<T>> = (0..width).map(|j| b.iter().map(|row| row[j]).collect()).collect();
    let product_row =
        |row: &Vec<T>| columns.iter().map(|column| T::dot_product(row, column)).collect();
    a.iter().map(product_row).collect()
}

macro_rules! semirings {
    ($($entry:ty),+) => {$(
        impl Semiring for $entry {}
    )+};
}
semirings!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, Fraction);

impl<const M: u64> Semiring for StaticModInt64<M> {}

impl<T> Semiring for Wrapping<T> where Self: Copy + Mul<Output = Self> + Sum + Product {}

// std's empty sum of floats is -0, which would be printed with its sign.
impl Semiring for f32 {
    fn empty_sum() -> f32 {
        0.0
    }
}

impl Semiring for f64 {
    fn empty_sum() -> f64 {
        0.0
    }
}

impl<M: Modulus> Semiring for Modular<M> {
    fn dot_product(a: &[Self], b: &[Self]) -> Self {
        Self::from(dot_product(M::get(), residues(a), residues(b)))
    }

    fn matrix_product(a: &[Vec<Self>], b: &[Vec<Self>], width: usize) -> Vec<Vec<Self>> {
        let ring = match Ring::new(M::get()) {
            Some(ring) => ring,
            None => return by_dot_products(a, b, width),
        };
        let mut product = vec![vec![Self::empty_sum(); width]; a.len()];
        let a: Vec<_> = a.iter().map(|row| residues(row)).collect();
        let b: Vec<_> = b.iter().map(|row| residues(row)).collect();
        // SAFETY: a `Modular` is a transparent `u32`, and the kernel writes only residues.
        let view =
            |row: &mut Vec<Self>| unsafe { &mut *(&mut row[..] as *mut [Self] as *mut [u32]) };
        matrix_product(ring, &a, &b, &mut product.iter_mut().map(view).collect::<Vec<_>>());
        product
    }
}

fn residues<M>(values: &[Modular<M>]) -> &[u32] {
    // SAFETY: a `Modular` is a transparent `u32`.
    unsafe { &*(values as *const [Modular<M>] as *const [u32]) }
}
