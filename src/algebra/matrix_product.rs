//! The modular matrix product. A tile of four rows by eight columns is summed in registers, in 64
//! bits, and reduced only at the end.

use crate::numbers::kernels::{Kernel, LANES, Lanes, Ring};

const TILE_ROWS: usize = 4;
// So many rows of the left factor stay in the second-level cache while the right one passes by.
const BAND_ROWS: usize = 64;
// So many products stay below 2m * 2^32, which is what one `shrink_high` takes off.
const RUN: usize = 8;

// Writes `a * b` to `product`. The three shapes must fit.
pub(super) fn matrix_product(ring: Ring, a: &[&[u32]], b: &[&[u32]], product: &mut [&mut [u32]]) {
    Product { ring, a, b, product }.run_fastest();
}

// A number that is congruent to the sum of the products.
pub(super) fn dot_product(modulus: u32, a: &[u32], b: &[u32]) -> u128 {
    let mut lanes = [0; LANES];
    let mut done = 0;
    if let Some(ring) = Some(modulus).filter(|_| a.len() >= RUN * LANES).and_then(Ring::new) {
        done = a.len() / LANES * LANES;
        Dot { ring, a: &a[..done], b, lanes: &mut lanes }.run_fastest();
    }
    let rest = a[done..].iter().zip(&b[done..]).map(|(&x, &y)| u64::from(x) * u64::from(y));
    rest.chain(lanes.iter().map(|&sum| sum.into())).map(u128::from).sum()
}

struct Dot<'a> {
    ring: Ring,
    a: &'a [u32],
    b: &'a [u32],
    lanes: &'a mut [u32; LANES],
}

impl Kernel for Dot<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self) {
        let mut sums = L::wide_zero();
        for (a, b) in self.a.chunks(RUN * LANES).zip(self.b.chunks(RUN * LANES)) {
            for (x, y) in a.chunks_exact(LANES).zip(b.chunks_exact(LANES)) {
                sums = L::add_product(sums, L::load(x), L::load(y));
            }
            sums = L::shrink_high(sums, 2 * self.ring.modulus);
        }
        self.ring.narrow::<L>(sums).store(self.lanes);
    }
}

struct Product<'a, 'b> {
    ring: Ring,
    a: &'a [&'a [u32]],
    b: &'a [&'a [u32]],
    product: &'a mut [&'b mut [u32]],
}

impl Kernel for Product<'_, '_> {
    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Product { ring, a, b, product } = self;
        let depth = (b.len().max(1) + RUN - 1) / RUN * RUN;
        let strips = column_strips(b, depth);
        for (a, product) in a.chunks(BAND_ROWS).zip(product.chunks_mut(BAND_ROWS)) {
            let band = row_strips(a, depth);
            for (j, columns) in strips.chunks(depth).enumerate() {
                for (rows, product) in band.chunks(depth).zip(product.chunks_mut(TILE_ROWS)) {
                    for (&sums, row) in tile::<L>(ring, rows, columns).iter().zip(product) {
                        let mut entries = [0; LANES];
                        ring.settle(ring.narrow::<L>(sums)).store(&mut entries);
                        row[j * LANES..].iter_mut().zip(&entries).for_each(|(to, &x)| *to = x);
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn tile<L: Lanes>(
    ring: Ring,
    rows: &[[u32; TILE_ROWS]],
    columns: &[[u32; LANES]],
) -> [L::Wide; TILE_ROWS] {
    let mut tile = [L::wide_zero(); TILE_ROWS];
    for (rows, columns) in rows.chunks_exact(RUN).zip(columns.chunks_exact(RUN)) {
        for (left, right) in rows.iter().zip(columns) {
            for (sums, &x) in tile.iter_mut().zip(left) {
                *sums = L::add_product(*sums, L::splat(x), L::load(right));
            }
        }
        for sums in &mut tile {
            *sums = L::shrink_high(*sums, 2 * ring.modulus);
        }
    }
    tile
}

// Each eight columns from top to bottom, padded with zeros to `depth`.
fn column_strips(matrix: &[&[u32]], depth: usize) -> Vec<[u32; LANES]> {
    let width = matrix.first().map_or(0, |row| row.len());
    let mut strips = vec![[0; LANES]; (width + LANES - 1) / LANES * depth];
    for (k, row) in matrix.iter().enumerate() {
        for (j, entries) in row.chunks(LANES).enumerate() {
            strips[j * depth + k][..entries.len()].copy_from_slice(entries);
        }
    }
    strips
}

// Each four rows from left to right, padded with zeros to `depth`.
fn row_strips(matrix: &[&[u32]], depth: usize) -> Vec<[u32; TILE_ROWS]> {
    let mut strips = vec![[0; TILE_ROWS]; (matrix.len() + TILE_ROWS - 1) / TILE_ROWS * depth];
    for (i, row) in matrix.iter().enumerate() {
        for (entries, &x) in strips[i / TILE_ROWS * depth..].iter_mut().zip(*row) {
            entries[i % TILE_ROWS] = x;
        }
    }
    strips
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;

    #[test]
    fn both_paths_agree_with_the_definition() {
        let mut rng = Rng::new(1);
        for modulus in [1, 2, 1000, 998_244_353, (1 << 30) - 1] {
            let ring = Ring::new(modulus).unwrap();
            for (height, depth, width, spread) in
                [(1, 1, 1, modulus), (5, 70, 9, 1), (4, 8, 8, modulus), (67, 11, 17, modulus)]
            {
                let mut draw = |_| modulus - 1 - rng.below(spread as usize) as u32;
                let a = Vec::from_iter((0..height * depth).map(&mut draw));
                let b = Vec::from_iter((0..depth * width).map(&mut draw));
                let a = &Vec::from_iter(a.chunks(depth));
                let b = &Vec::from_iter(b.chunks(width));
                let entry = |at: usize| {
                    let term =
                        |k: usize| u128::from(a[at / width][k]) * u128::from(b[k][at % width]);
                    ((0..depth).map(term).sum::<u128>() % u128::from(modulus)) as u32
                };
                let expected = Vec::from_iter((0..height * width).map(entry));
                let [mut fastest, mut portable] = [(); 2].map(|_| vec![0; height * width]);
                matrix_product(ring, a, b, &mut Vec::from_iter(fastest.chunks_mut(width)));
                let product = &mut Vec::from_iter(portable.chunks_mut(width));
                Product { ring, a, b, product }.run::<[u32; LANES]>();
                assert_eq!([&fastest, &portable], [&expected; 2]);
                let column = Vec::from_iter(b.iter().map(|row| row[0]));
                assert_eq!(
                    dot_product(modulus, a[0], &column) % u128::from(modulus),
                    expected[0].into()
                );
            }
        }
    }
}
