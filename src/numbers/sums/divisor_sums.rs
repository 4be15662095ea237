//! Transforms of a table over divisibility: a prefix sum along each prime in turn.

use std::ops::{Add, Sub};

use crate::numbers::{Modular, Modulus, Sieve};

/// Replaces each `values[n]` by the sum over the divisors of `n`.
///
/// Like its kin, it takes O(n log log n), and neither reads nor changes entry 0.
///
/// ```
/// # use goishi::contest::*;
/// let mut values = [0, 1, 10, 100, 1000];
/// divisor_sums(&mut values);
/// assert_eq!(values, [0, 1, 11, 101, 1011]);
/// undo_divisor_sums(&mut values);
/// multiple_sums(&mut values);
/// assert_eq!(values, [0, 1111, 1010, 100, 1000]);
/// ```
pub fn divisor_sums<T: Copy + Add<Output = T>>(values: &mut [T]) {
    upwards(values.len(), |low, high| values[high] = values[high] + values[low]);
}

/// The inverse of [`divisor_sums`]: Möbius inversion.
pub fn undo_divisor_sums<T: Copy + Sub<Output = T>>(values: &mut [T]) {
    downwards(values.len(), |low, high| values[high] = values[high] - values[low]);
}

/// As [`divisor_sums`], over the multiples.
pub fn multiple_sums<T: Copy + Add<Output = T>>(values: &mut [T]) {
    downwards(values.len(), |low, high| values[low] = values[low] + values[high]);
}

/// The inverse of [`multiple_sums`].
pub fn undo_multiple_sums<T: Copy + Sub<Output = T>>(values: &mut [T]) {
    upwards(values.len(), |low, high| values[low] = values[low] - values[high]);
}

/// `c[k]` sums `a[i] * b[j]` over `gcd(i, j) = k`, in O(n log log n). Panics unless the lengths
/// are equal.
///
/// ```
/// # use goishi::contest::*;
/// let [a, b] = [[0, 1, 2], [0, 10, 100]].map(|side| side.map(ModInt998244353::new));
/// assert_eq!(gcd_convolution(&a, &b), [0, 130, 200].map(ModInt998244353::new));
/// assert_eq!(lcm_convolution(&a, &b), [0, 10, 320].map(ModInt998244353::new));
/// ```
#[track_caller]
pub fn gcd_convolution<M: Modulus>(a: &[Modular<M>], b: &[Modular<M>]) -> Vec<Modular<M>> {
    let mut product = pointwise(a, b, multiple_sums, undo_multiple_sums);
    for k in 1..product.len() {
        product[k] += a[0] * b[k] + a[k] * b[0];
    }
    product
}

/// As [`gcd_convolution`], over `lcm(i, j) = k`. The result is as long as `a`.
#[track_caller]
pub fn lcm_convolution<M: Modulus>(a: &[Modular<M>], b: &[Modular<M>]) -> Vec<Modular<M>> {
    let mut product = pointwise(a, b, divisor_sums, undo_divisor_sums);
    if let Some(first) = product.first_mut() {
        *first +=
            a[0] * b[1..].iter().sum::<Modular<M>>() + b[0] * a[1..].iter().sum::<Modular<M>>();
    }
    product
}

#[track_caller]
pub(super) fn pointwise<M: Modulus>(
    a: &[Modular<M>],
    b: &[Modular<M>],
    transform: fn(&mut [Modular<M>]),
    undo: fn(&mut [Modular<M>]),
) -> Vec<Modular<M>> {
    assert!(a.len() == b.len(), "the lengths {} and {} differ", a.len(), b.len());
    let (mut a, mut b) = (a.to_vec(), b.to_vec());
    transform(&mut a);
    transform(&mut b);
    a.iter_mut().zip(b).for_each(|(x, y)| *x *= y);
    undo(&mut a);
    a
}

/// For each prime p, visits the pairs (k, k p) below `len`.
fn upwards(len: usize, mut visit: impl FnMut(usize, usize)) {
    for &prime in Sieve::new(len.saturating_sub(1)).primes() {
        (1..(len - 1) / prime + 1).for_each(|k| visit(k, k * prime));
    }
}

fn downwards(len: usize, mut visit: impl FnMut(usize, usize)) {
    for &prime in Sieve::new(len.saturating_sub(1)).primes() {
        (1..(len - 1) / prime + 1).rev().for_each(|k| visit(k, k * prime));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::{assert_panics, residues};
    use crate::numbers::{StaticModInt, gcd, lcm};
    use crate::random::Rng;

    #[test]
    fn all_match_their_definitions() {
        let mut rng = Rng::new(1);
        for len in [0, 1, 2, 3, 9, 10, 61] {
            let [a, b] = [(); 2].map(|_| residues::<1000>(&mut rng, len));
            let by_pairs = |join: fn(usize, usize) -> usize| {
                let mut sums = vec![Modular::ZERO; len];
                for (i, j) in (0..len * len).map(|pair| (pair / len, pair % len)) {
                    sums.get_mut(join(i, j)).into_iter().for_each(|sum| *sum += a[i] * b[j]);
                }
                sums
            };
            assert_eq!(gcd_convolution(&a, &b), by_pairs(gcd));
            assert_eq!(lcm_convolution(&a, &b), by_pairs(lcm));
            let [mut below, mut above] = [a.clone(), a.clone()];
            divisor_sums(&mut below);
            multiple_sums(&mut above);
            for n in 1..len {
                assert_eq!(below[n], (1..=n).filter(|d| n % d == 0).map(|d| a[d]).sum());
                assert_eq!(above[n], a[n..].iter().step_by(n).sum());
            }
        }
        assert_panics("0 and 1 differ", || gcd_convolution(&[], &[StaticModInt::<7>::ONE]));
    }
}
