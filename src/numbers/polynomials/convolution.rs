use std::convert::TryFrom;
use std::ops::Range;

use crate::numbers::kernels::{Blocks, Split, exact_convolution};
use crate::numbers::{Modular, Modulus};

/// The product of two polynomials: `c[k]` sums `a[i] * b[j]` over `i + j = k`. Empty if `a` or `b`
/// is. O(n log n) for any modulus; one like 998244353 takes one set of transforms, others three.
///
/// Panics if the result is longer than 2^25.
///
/// ```
/// # use goishi::contest::*;
/// let a = [1, 1].map(ModInt998244353::new);
/// assert_eq!(convolution(&a, &a), [1, 2, 1].map(ModInt998244353::new));
/// ```
#[track_caller]
pub fn convolution<M: Modulus>(a: &[Modular<M>], b: &[Modular<M>]) -> Vec<Modular<M>> {
    let len = result_len(a.len(), b.len());
    let is_one_over = len > 16 && (len - 1).is_power_of_two() && a.len().min(b.len()) > 1;
    if !is_one_over {
        return cyclic_convolution(a, b, len.next_power_of_two(), 0..len);
    }
    // The last term is known, so it may wrap around onto the first.
    let last = a[a.len() - 1] * b[b.len() - 1];
    let mut product = cyclic_convolution(a, b, len - 1, 0..len - 1);
    product[0] -= last;
    product.push(last);
    product
}

/// The dot product of `pattern` with each window of `text`: `c[k]` sums `text[k + i] * pattern[i]`.
/// It costs a [`convolution`] whose result is as long as `text`, and panics as that does.
///
/// ```
/// # use goishi::contest::*;
/// type Mint = ModInt998244353;
/// let sums = correlation(&[1, 2, 3].map(Mint::new), &[10, 1].map(Mint::new));
/// assert_eq!(sums, [12, 23].map(Mint::new));
/// ```
#[track_caller]
pub fn correlation<M: Modulus>(text: &[Modular<M>], pattern: &[Modular<M>]) -> Vec<Modular<M>> {
    if pattern.is_empty() || pattern.len() > text.len() {
        return vec![Modular::ZERO; (text.len() + 1).saturating_sub(pattern.len())];
    }
    let reversed: Vec<_> = pattern.iter().rev().copied().collect();
    let len = result_len(text.len(), 1);
    cyclic_convolution(text, &reversed, len.next_power_of_two(), pattern.len() - 1..len)
}

/// The `wanted` terms of the product modulo x^len - 1, where `len` is a power of two and neither
/// side is longer.
pub(super) fn cyclic_convolution<M: Modulus>(
    a: &[Modular<M>],
    b: &[Modular<M>],
    len: usize,
    wanted: Range<usize>,
) -> Vec<Modular<M>> {
    if is_short(a.len(), b.len()) {
        let mut sums = vec![Modular::ZERO; len];
        for_each_pair(a, b, |k, x, y| sums[k & (len - 1)] += x * y);
        sums.truncate(wanted.end);
        sums.drain(..wanted.start);
        sums
    } else if let (Some(a), Some(b)) = (split(a, len), split(b, len)) {
        a.times(&b, wanted).into_iter().map(Modular::reduced).collect()
    } else {
        let unit = u64::from(M::reduce(Split::UNIT));
        let join = |sum: Split| Modular::from(sum.high as u64 * unit + sum.low);
        let residue = |x: Modular<M>, prime| x.val().min(x.val().wrapping_sub(prime));
        exact_convolution(a, b, len, residue)
            .take(wanted.end)
            .skip(wanted.start)
            .map(join)
            .collect()
    }
}

pub(super) fn split<M: Modulus>(f: &[Modular<M>], len: usize) -> Option<Blocks> {
    Blocks::new(M::get(), len, f.iter().map(|x| x.val()))
}

/// [`convolution`] over the integers, in O(n log n).
///
/// Every entry of the result must fit an `i64`: any that does not panics, unless it is beyond
/// 2^88, where it may go unnoticed. Panics too if the result is longer than 2^25.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(convolution_i64(&[1, 2], &[1, -2]), [1, 0, -4]);
/// ```
#[track_caller]
pub fn convolution_i64(a: &[i64], b: &[i64]) -> Vec<i64> {
    let len = result_len(a.len(), b.len());
    let sums = if is_short(a.len(), b.len()) {
        let mut sums = vec![0i128; len];
        for_each_pair(a, b, |k, x, y| sums[k] = sums[k].wrapping_add(x as i128 * y as i128));
        sums
    } else {
        let join =
            |sum: Split| i128::from(sum.high) * i128::from(Split::UNIT) + i128::from(sum.low);
        let residue = |x: i64, prime: u32| x.rem_euclid(prime.into()) as u32;
        exact_convolution(a, b, len.next_power_of_two(), residue).take(len).map(join).collect()
    };
    if let Some(k) = sums.iter().position(|&sum| i64::try_from(sum).is_err()) {
        panic!("entry {} of the convolution overflows an i64", k);
    }
    sums.iter().map(|&sum| sum as i64).collect()
}

#[track_caller]
fn result_len(a: usize, b: usize) -> usize {
    let len = if a == 0 || b == 0 { 0 } else { a + b - 1 };
    assert!(len <= 1 << 25, "a convolution of length {} is longer than 2^25", len);
    len
}

/// Whether the double loop is faster than setting up and running the transforms.
fn is_short(a: usize, b: usize) -> bool {
    a.saturating_mul(b) <= 64 + 3 * (a + b)
}

fn for_each_pair<T: Copy>(a: &[T], b: &[T], mut visit: impl FnMut(usize, T, T)) {
    for (i, &x) in a.iter().enumerate() {
        b.iter().enumerate().for_each(|(j, &y)| visit(i + j, x, y));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::numbers::{FixedModulus, StaticModInt};
    use crate::random::Rng;

    const LENGTHS: [(usize, usize); 9] =
        [(0, 0), (0, 40), (1, 1), (1, 33), (70, 8), (33, 33), (64, 65), (65, 65), (35, 300)];

    fn plain(a: &[i64], b: &[i64]) -> Vec<i128> {
        let len = if a.is_empty() || b.is_empty() { 0 } else { a.len() + b.len() - 1 };
        let term = |k: usize, i: usize| Some(i128::from(*a.get(i)?) * i128::from(*b.get(k - i)?));
        (0..len).map(|k| (0..=k).filter_map(|i| term(k, i)).sum()).collect()
    }

    fn check_modulus<const M: u32>() {
        let mut rng = Rng::new(M.into());
        for (n, m) in LENGTHS {
            for spread in [1, M as usize] {
                let mut entry = |_| i64::from(M - 1) - rng.below(spread) as i64;
                let [a, b] = [n, m].map(|len| (0..len).map(&mut entry).collect::<Vec<_>>());
                let wrap = |v: &[i64]| v.iter().map(|&x| Modular::new(x)).collect::<Vec<_>>();
                let expected: Vec<_> =
                    plain(&a, &b).into_iter().map(StaticModInt::<M>::new).collect();
                assert_eq!(convolution(&wrap(&a), &wrap(&b)), expected);
                let dot = |k: usize| (0..n).map(|i| Modular::new(a[i]) * b[k + i]).sum();
                let dots = Vec::from_iter((0..(m + 1).saturating_sub(n)).map(dot));
                assert_eq!(correlation::<FixedModulus<M>>(&wrap(&b), &wrap(&a)), dots);
            }
        }
    }

    #[test]
    fn every_kind_of_modulus_matches_the_double_loop() {
        check_modulus::<998_244_353>();
        check_modulus::<1_000_000_007>();
        check_modulus::<1>();
        // Roots of unity for only the shorter lengths; a composite; a prime with roots above 2^30.
        check_modulus::<17>();
        check_modulus::<{ 257 * 769 }>();
        check_modulus::<3_221_225_473>();
        check_modulus::<{ u32::MAX }>();
    }

    #[test]
    fn integers_match_the_double_loop() {
        let mut rng = Rng::new(1);
        for (n, m) in LENGTHS {
            let [a, b] =
                [n, m].map(|len| Vec::from_iter((0..len).map(|_| rng.next_u64() as i64 >> 35)));
            assert!(convolution_i64(&a, &b).into_iter().map(i128::from).eq(plain(&a, &b)));
        }
        let (edges, mut unit) = ([i64::MIN, i64::MAX].repeat(25), [0; 50]);
        unit[0] = 1;
        assert_eq!(convolution_i64(&edges, &unit)[..50], edges);
    }

    #[test]
    fn misuse_is_named() {
        assert_panics("entry 0 of the convolution overflows", || {
            convolution_i64(&[i64::MIN], &[-1])
        });
        assert_panics("entry 7 of", || convolution_i64(&[1 << 30; 50], &[1 << 30; 50]));
        assert_panics("longer than 2^25", || convolution_i64(&vec![0; 1 << 25], &[0, 0]));
    }
}
