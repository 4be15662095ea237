//! Determinants of modular integers: for any modulus, and as a polynomial.

use std::mem::swap;

use super::matrix::{Matrix, check_square};
use super::semiring::Semiring;
use crate::numbers::kernels::add_multiple;
use crate::numbers::{Modular, Modulus, gcd, inv_mod};

// A pivot cancels the multiples of what it shares with the modulus. Against any other entry,
// Euclid's method on the two rows gives a pivot that shares less, which can happen log m times.
pub(super) fn modular_determinant<M: Modulus>(mut rows: Vec<Vec<Modular<M>>>) -> Modular<M> {
    let split = |pivot: Modular<M>| {
        let shared = gcd(pivot.val(), M::get());
        (shared, Modular::<M>::from(inv_mod(pivot.val() / shared, M::get() / shared)))
    };
    let mut product = Modular::from(1);
    while let Some(mut source) = rows.pop() {
        let last = rows.len();
        let mut divisor = split(source[last]);
        for row in rows.iter_mut().filter(|row| !row[last].is_zero()) {
            let (shared, inverse) = divisor;
            if row[last].val() % shared == 0 {
                let factor = -inverse * (row[last].val() / shared);
                add_multiple(&mut row[..last], &source[..last], factor);
                continue;
            }
            while !row[last].is_zero() {
                let quotient = Modular::from(source[last].val() / row[last].val());
                add_multiple(&mut source[..=last], &row[..=last], -quotient);
                swap(&mut source, row);
                product = -product;
            }
            divisor = split(source[last]);
        }
        product *= source[last];
    }
    product
}

impl<M: Modulus> Matrix<Modular<M>> {
    /// The coefficients of det(x - self), from the constant on. O(n^3). The modulus must be prime.
    /// Panics unless the matrix is square.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let matrix = Matrix::<ModInt998244353>::from_rows(&[[1, 2], [3, 4]]);
    /// assert_eq!(matrix.characteristic_polynomial(), [-2, -5, 1].map(ModInt998244353::from));
    /// ```
    #[track_caller]
    pub fn characteristic_polynomial(&self) -> Vec<Modular<M>> {
        let n = check_square(self.height(), self.width());
        let rows = hessenberg_form(self.rows.clone());
        // Those of the leading squares, each by expanding along its last column.
        let mut polynomials = vec![vec![Modular::from(1)]];
        for last in 0..n {
            let mut next = [&[Modular::ZERO][..], &polynomials[last]].concat();
            let mut weight = Modular::from(-1);
            for i in (0..=last).rev() {
                add_multiple(&mut next, &polynomials[i], weight * rows[i][last]);
                weight *= rows[i][i.saturating_sub(1)];
            }
            polynomials.push(next);
        }
        polynomials.swap_remove(n)
    }
}

// A similar matrix with only zeros below the diagonal under the main one. What is done to rows is
// undone on columns.
#[track_caller]
fn hessenberg_form<M: Modulus>(mut rows: Vec<Vec<Modular<M>>>) -> Vec<Vec<Modular<M>>> {
    for top in 1..rows.len() {
        let column = top - 1;
        if let Some(pivot) = (top..rows.len()).find(|&i| !rows[i][column].is_zero()) {
            rows.swap(top, pivot);
            rows.iter_mut().for_each(|row| row.swap(top, pivot));
            let (above, below) = rows.split_at_mut(top + 1);
            let source = &above[top][column..];
            let inverse = source[0].inv();
            let factors: Vec<_> = below.iter().map(|row| row[column] * inverse).collect();
            for (row, &factor) in below.iter_mut().zip(&factors) {
                add_multiple(&mut row[column..], source, -factor);
            }
            for row in &mut rows {
                let sum = Modular::dot_product(&row[top + 1..], &factors);
                row[top] += sum;
            }
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::StaticModInt;
    use crate::random::Rng;

    #[test]
    fn the_characteristic_polynomial_has_the_values_of_the_determinant() {
        type Small = StaticModInt<13>;
        let mut rng = Rng::new(1);
        for n in (0..13).chain(0..8).chain(0..8) {
            let rarity = 1 + rng.below(4);
            let entry = |_| Small::from(if rng.below(rarity) == 0 { rng.below(13) } else { 0 });
            let matrix = Matrix::from_fn(n, n, entry);
            let polynomial = matrix.characteristic_polynomial();
            assert_eq!(polynomial.len(), n + 1);
            for x in (0..=n).map(Small::from) {
                let shifted = Matrix::from_fn(n, n, |(i, j)| x * u8::from(i == j) - matrix[i][j]);
                let value = polynomial.iter().rev().fold(Small::ZERO, |sum, &term| sum * x + term);
                assert_eq!(value, shifted.determinant());
            }
        }
    }
}
