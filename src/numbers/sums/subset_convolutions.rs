//! Convolutions over sets of bits.

use super::divisor_sums::pointwise;
use super::subset_transforms::{
    subset_sums, superset_sums, undo_subset_sums, undo_superset_sums, walsh_hadamard,
};
use crate::numbers::kernels::butterflies;
use crate::numbers::modular::{Modular, Modulus, dot};

/// `c[k]` sums `a[i] * b[j]` over `i ^ j = k`, in O(n log n). The modulus must be odd.
///
/// Like its kin, it panics unless both lengths are the same power of two.
///
/// ```
/// # use goishi::contest::*;
/// let [a, b] = [[1, 2], [10, 100]].map(|side| side.map(ModInt998244353::new));
/// assert_eq!(xor_convolution(&a, &b), [210, 120].map(ModInt998244353::new));
/// assert_eq!(and_convolution(&a, &b), [130, 200].map(ModInt998244353::new));
/// assert_eq!(or_convolution(&a, &b), [10, 320].map(ModInt998244353::new));
/// assert_eq!(subset_convolution(&a, &b), [10, 120].map(ModInt998244353::new));
/// ```
#[track_caller]
pub fn xor_convolution<M: Modulus>(a: &[Modular<M>], b: &[Modular<M>]) -> Vec<Modular<M>> {
    checked_bits(a.len(), b.len());
    let mut product = pointwise(a, b, walsh_hadamard, walsh_hadamard);
    let over_len = Modular::<M>::from(a.len()).inv();
    product.iter_mut().for_each(|x| *x *= over_len);
    product
}

/// As [`xor_convolution`], over `i & j = k`, for any modulus.
#[track_caller]
pub fn and_convolution<M: Modulus>(a: &[Modular<M>], b: &[Modular<M>]) -> Vec<Modular<M>> {
    checked_bits(a.len(), b.len());
    pointwise(a, b, superset_sums, undo_superset_sums)
}

/// As [`xor_convolution`], over `i | j = k`, for any modulus.
#[track_caller]
pub fn or_convolution<M: Modulus>(a: &[Modular<M>], b: &[Modular<M>]) -> Vec<Modular<M>> {
    checked_bits(a.len(), b.len());
    pointwise(a, b, subset_sums, undo_subset_sums)
}

/// As [`or_convolution`], over the `i` and `j` that share no bit, in O(n log^2 n).
#[track_caller]
pub fn subset_convolution<M: Modulus>(a: &[Modular<M>], b: &[Modular<M>]) -> Vec<Modular<M>> {
    // It is an or-convolution of rows, in which each entry stands at its set's size. All rows at
    // once would take twenty times the memory, so the high bits are transformed by the definition,
    // and the low bits in one block of rows at a time.
    let bits = checked_bits(a.len(), b.len());
    let low_bits = bits - bits * 3 / 10;
    let block = 1 << low_bits;
    let blocks = a.len() / block;
    // A whole number of vectors.
    let width = (bits / 8 + 1) * 8;
    // Where each set of a block stands among its rows, if it has no high bits.
    let places: Vec<usize> = (0..block).map(|low| low * width + size(low)).collect();
    let mut result = vec![Modular::ZERO; a.len()];
    let mut left = vec![Modular::ZERO; block * width];
    let mut right = left.clone();
    for high in 0..blocks {
        for (side, rows) in [(a, &mut left), (b, &mut right)].iter_mut() {
            rows.fill(Modular::ZERO);
            for part in (0..blocks).filter(|part| part & high == *part) {
                for (place, x) in places.iter().zip(&side[part * block..]) {
                    rows[place + size(part)] += x;
                }
            }
            butterflies(rows, width, |without, with| (without, with + without));
        }
        for (low, (left, right)) in left.chunks_mut(width).zip(right.chunks(width)).enumerate() {
            multiply_rows(&mut left[..=bits], right, size(high) + size(low));
        }
        butterflies(&mut left, width, |without, with| (without, with - without));
        for whole in (0..blocks).filter(|whole| whole & high == high) {
            let is_negated = size(whole ^ high) % 2 == 1;
            for (place, sum) in places.iter().zip(&mut result[whole * block..]) {
                let term = left[place + size(whole)];
                *sum = if is_negated { *sum - term } else { *sum + term };
            }
        }
    }
    result
}

fn size(set: usize) -> usize {
    set.count_ones() as usize
}

/// Multiplies two polynomials of this degree, in place. Only supersets read the row, so the terms
/// below the degree are left as they are.
fn multiply_rows<M: Modulus>(left: &mut [Modular<M>], right: &[Modular<M>], degree: usize) {
    for k in (degree..left.len().min(2 * degree + 1)).rev() {
        let used = k - degree..degree + 1;
        left[k] = dot(left[used.clone()].iter().zip(right[used].iter().rev()));
    }
}

#[track_caller]
fn checked_bits(a: usize, b: usize) -> usize {
    assert!(a == b && a.is_power_of_two(), "the lengths {} and {} are not one power of two", a, b);
    a.trailing_zeros() as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::StaticModInt;
    use crate::numbers::testing::{assert_panics, residues};
    use crate::random::Rng;

    fn check<const M: u32>() {
        let mut rng = Rng::new(1);
        for len in (0..8).map(|bits| 1 << bits) {
            let [a, b] = [(); 2].map(|_| residues::<M>(&mut rng, len));
            let by_pairs = |join: fn(usize, usize) -> Option<usize>| {
                let mut sums = vec![Modular::ZERO; len];
                for (i, j) in (0..len * len).map(|pair| (pair / len, pair % len)) {
                    join(i, j).into_iter().for_each(|k| sums[k] += a[i] * b[j]);
                }
                sums
            };
            assert_eq!(xor_convolution(&a, &b), by_pairs(|i, j| Some(i ^ j)));
            assert_eq!(and_convolution(&a, &b), by_pairs(|i, j| Some(i & j)));
            assert_eq!(or_convolution(&a, &b), by_pairs(|i, j| Some(i | j)));
            assert_eq!(
                subset_convolution(&a, &b),
                by_pairs(|i, j| Some(i | j).filter(|_| i & j == 0))
            );
        }
    }

    #[test]
    fn convolutions_match_all_pairs() {
        check::<998_244_353>();
        check::<{ u32::MAX }>();
    }

    #[test]
    fn misuse_is_named() {
        let zeros = [StaticModInt::<4>::ZERO; 4];
        assert_panics("lengths 4 and 2 are not one power", || or_convolution(&zeros, &zeros[2..]));
        assert_panics("lengths 3 and 3", || subset_convolution(&zeros[1..], &zeros[1..]));
        assert_panics("no inverse modulo 4", || xor_convolution(&zeros, &zeros));
    }
}
