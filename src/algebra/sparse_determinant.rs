use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::take;

use super::determinant::modular_determinant;
use crate::numbers::{Modular, Modulus};

/// The determinant of the `n` by `n` matrix that has these `(row, column, value)`, which add up,
/// and zeros elsewhere. The modulus must be prime. Panics if an index is `n` or more.
///
/// It eliminates the emptiest column first, and what has filled up as a dense matrix. That is
/// O(n^3) at worst, and far less with a few entries a row.
///
/// ```
/// # use goishi::contest::*;
/// type Mint = ModInt998244353;
/// let entries = [(0, 1, 2), (1, 0, 3), (2, 2, 5)].map(|(i, j, x)| (i, j, Mint::new(x)));
/// assert_eq!(sparse_determinant(3, &entries), Mint::new(-30));
/// ```
#[track_caller]
pub fn sparse_determinant<M: Modulus>(
    n: usize,
    entries: &[(usize, usize, Modular<M>)],
) -> Modular<M> {
    let mut given = vec![Vec::new(); n];
    for &(row, column, value) in entries {
        assert!(row.max(column) < n, "({}, {}) is outside a matrix of {} rows", row, column, n);
        given[row].push((column, value));
    }
    let mut matrix =
        Sparse { rows: vec![Vec::new(); n], columns: vec![Vec::new(); n], places: vec![0; n] };
    for (row, source) in given.iter().enumerate() {
        matrix.add_multiple(row, source, Modular::from(1));
    }
    let mut emptiest: BinaryHeap<_> =
        (0..n).map(|j| Reverse((matrix.columns[j].len(), j))).collect();
    let mut pivot_rows = vec![None; n];
    let mut product = Modular::from(1);
    let mut left = n;
    while let Some(Reverse((len, column))) = emptiest.pop() {
        if pivot_rows[column].is_some() || len != matrix.columns[column].len() {
            continue;
        }
        if len * DENSE > left {
            break;
        }
        let (row, pivot) = match matrix.eliminate(column) {
            Some(found) => found,
            None => return Modular::ZERO,
        };
        emptiest
            .extend(matrix.rows[row].iter().map(|&(j, _)| Reverse((matrix.columns[j].len(), j))));
        pivot_rows[column] = Some(row);
        product *= pivot;
        left -= 1;
    }
    product * matrix.rest_determinant(pivot_rows)
}

// Vector instructions win once the emptiest column has one entry in so many.
const DENSE: usize = 16;

struct Sparse<M> {
    rows: Vec<Vec<(usize, Modular<M>)>>,
    // The rows without a pivot that have an entry there, perhaps of zero.
    columns: Vec<Vec<usize>>,
    // Where each column is in the row being changed, if it is there.
    places: Vec<usize>,
}

impl<M: Modulus> Sparse<M> {
    fn add_multiple(&mut self, row: usize, source: &[(usize, Modular<M>)], factor: Modular<M>) {
        let target = &mut self.rows[row];
        for (place, &(column, _)) in target.iter().enumerate() {
            self.places[column] = place;
        }
        for &(column, value) in source {
            match target.get_mut(self.places[column]) {
                Some(entry) if entry.0 == column => entry.1 += value * factor,
                _ => {
                    self.places[column] = target.len();
                    self.columns[column].push(row);
                    target.push((column, value * factor));
                }
            }
        }
    }

    // Clears a column with its shortest row, and returns that with the pivot, unless all is zero.
    #[track_caller]
    fn eliminate(&mut self, column: usize) -> Option<(usize, Modular<M>)> {
        let mut entries = Vec::new();
        for row in take(&mut self.columns[column]) {
            let place = self.rows[row].iter().position(|entry| entry.0 == column)?;
            entries.push((row, self.rows[row].swap_remove(place).1));
        }
        entries.retain(|entry| !entry.1.is_zero());
        let (top, pivot) = *entries.iter().min_by_key(|entry| self.rows[entry.0].len())?;
        let source = self.rows[top].clone();
        source.iter().for_each(|&(j, _)| self.columns[j].retain(|&row| row != top));
        let inverse = pivot.inv();
        for &(row, value) in entries.iter().filter(|entry| entry.0 != top) {
            self.add_multiple(row, &source, -value * inverse);
        }
        Some((top, pivot))
    }

    // That of the rows and columns without a pivot, with the sign of the pivots' places.
    fn rest_determinant(mut self, pivot_rows: Vec<Option<usize>>) -> Modular<M> {
        let n = pivot_rows.len();
        let mut is_used = vec![false; n];
        pivot_rows.iter().flatten().for_each(|&row| is_used[row] = true);
        let rows: Vec<_> = (0..n).filter(|&row| !is_used[row]).collect();
        let mut dense = vec![vec![Modular::ZERO; rows.len()]; rows.len()];
        let mut order: Vec<_> = pivot_rows.iter().map(|row| row.unwrap_or(0)).collect();
        for (place, column) in (0..n).filter(|&column| pivot_rows[column].is_none()).enumerate() {
            self.places[column] = place;
            order[column] = rows[place];
        }
        for (&row, target) in rows.iter().zip(&mut dense) {
            self.rows[row].iter().for_each(|&(column, value)| target[self.places[column]] = value);
        }
        let mut determinant = modular_determinant(dense);
        for i in 0..n {
            while order[i] != i {
                let home = order[i];
                order.swap(i, home);
                determinant = -determinant;
            }
        }
        determinant
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algebra::Matrix;
    use crate::numbers::testing::{assert_panics, residues};
    use crate::numbers::{ModInt998244353, StaticModInt};
    use crate::random::Rng;

    #[test]
    fn sparse_determinants_match_dense_ones() {
        fn check<const M: u32>(rng: &mut Rng, n: usize) {
            let mut places = Vec::from_iter(rng.permutation(n).into_iter().enumerate());
            places.extend((0..rng.below(2 * n + 1)).map(|_| (rng.below(n), rng.below(n))));
            let values = residues::<M>(rng, places.len());
            let nonzero = values.into_iter().map(|x| x + u8::from(x.is_zero()));
            let entries =
                Vec::from_iter(places.into_iter().zip(nonzero).map(|((i, j), x)| (i, j, x)));
            let mut dense = Matrix::<StaticModInt<M>>::zeros(n, n);
            entries.iter().for_each(|&(i, j, x)| dense[i][j] += x);
            assert_eq!(sparse_determinant(n, &entries), dense.determinant());
        }
        let mut rng = Rng::new(2);
        for n in (0..100).step_by(9) {
            check::<3>(&mut rng, n);
            check::<998_244_353>(&mut rng, n);
        }
        assert_panics("(0, 2) is outside", || {
            sparse_determinant(2, &[(0, 2, ModInt998244353::ONE)])
        });
    }
}
