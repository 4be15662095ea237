//! Cyclic convolution by the number-theoretic transform.
//!
//! A polynomial modulo x^2n - r^2 is split into its rests modulo x^n - r and x^n + r. The splitting
//! stops at blocks of eight coefficients, which are multiplied directly, so no step mixes lanes.

use std::ops::Range;

use super::lanes::{Kernel, LANES, Lanes};
use super::ring::{Factor, Ring};
use crate::numbers::power::power;

// So many coefficients are split, multiplied and joined in one go, within the first-level cache.
const CHUNK: usize = 1024;

pub(crate) struct Ntt {
    ring: Ring,
    // The r of each piece of a level, the same for all levels: roots of unity in bit-reversed
    // order.
    roots: Vec<Factor>,
}

impl Ntt {
    // For a power of two from 16 on. `None` if the modulus is too large or lacks the roots.
    pub(crate) fn new(modulus: u32, len: usize) -> Option<Self> {
        let blocks = len / LANES;
        let ring = Ring::new(modulus).filter(|_| modulus > 1 && modulus as usize % blocks == 1)?;
        let times = |&x: &u32, &y: &u32| ring.times(x, ring.factor(y));
        let raise = |x, exponent: u32| power(1, x, exponent.into(), times);
        // Powers of a number that reaches -1 half way are enough, even if the modulus is not prime.
        let generator = (2..modulus.min(100)).find(|&x| raise(x, modulus / 2) == modulus - 1)?;
        let primitive = raise(generator, modulus / blocks as u32);
        let mut roots = vec![ring.factor(1); blocks / 2];
        for level in 0..roots.len().trailing_zeros() {
            let turn = ring.factor(raise(primitive, blocks as u32 >> (level + 2)));
            let (known, rest) = roots.split_at_mut(1 << level);
            for (new, old) in rest.iter_mut().zip(known) {
                *new = ring.factor(ring.times(old.value, turn));
            }
        }
        Some(Ntt { ring, roots })
    }

    // The cyclic convolution of two lists that are no longer than the transform.
    pub(crate) fn convolve<T: Copy>(
        &self,
        a: &[T],
        b: &[T],
        residue: impl Fn(T) -> u32,
    ) -> Vec<u32> {
        let len = self.roots.len() * 2 * LANES;
        // Blocks that straddle cache lines are slow, so each list starts at an aligned address.
        let aligned = |side: &[T]| {
            let mut values: Vec<u32> = Vec::with_capacity(len + LANES);
            let start = values.as_ptr().align_offset(4 * LANES) % LANES;
            values.resize(start, 0);
            values.extend(side.iter().map(|&x| residue(x)));
            values.resize(start + len, 0);
            values
        };
        let mut a = aligned(a);
        let mut b = aligned(b);
        Convolution { ntt: self, a: &mut a, b: &mut b }.run_fastest();
        b.truncate(len);
        b
    }

    // Splits, or joins, each piece of `2 * half` values in `range`. Splitting keeps values below
    // 4m, and joining below 2m.
    #[inline(always)]
    fn pass<L: Lanes, const SPLIT: bool>(
        &self,
        values: &mut [u32],
        range: Range<usize>,
        half: usize,
    ) {
        let ring = self.ring;
        let twice = L::splat(2 * ring.modulus);
        let roots = &self.roots[range.start / (2 * half)..];
        for (piece, &root) in values[range].chunks_exact_mut(2 * half).zip(roots) {
            let (lows, highs) = piece.split_at_mut(half);
            for (low, high) in lows.chunks_exact_mut(LANES).zip(highs.chunks_exact_mut(LANES)) {
                let (x, y) = (L::load(low), L::load(high));
                if SPLIT {
                    let (x, y) = (ring.shrink(x), ring.scale(y, root));
                    x.add(y).store(low);
                    x.add(twice).sub(y).store(high);
                } else {
                    ring.shrink(x.add(y)).store(low);
                    ring.scale(x.add(twice).sub(y), root).store(high);
                }
            }
        }
    }

    #[inline(always)]
    fn level<L: Lanes, const SPLIT: bool>(
        &self,
        values: &mut [u32],
        range: Range<usize>,
        half: usize,
    ) {
        // The loop over a short piece is unrolled only where its length is a constant.
        match half {
            8 => self.pass::<L, SPLIT>(values, range, 8),
            16 => self.pass::<L, SPLIT>(values, range, 16),
            _ => self.pass::<L, SPLIT>(values, range, half),
        }
    }

    // Multiplies each block of `a` by that of `b`, modulo x^8 - r or x^8 + r in turn.
    #[inline(always)]
    fn multiply<L: Lanes>(&self, a: &mut [u32], b: &[u32], first: usize, windows: &mut [u32]) {
        let ring = self.ring;
        // A block times x^i is a window of eight on (r * block, block).
        let blocks = a.chunks_exact_mut(LANES).zip(b.chunks_exact(LANES));
        for (i, ((a, b), window)) in blocks.zip(windows.chunks_exact_mut(2 * LANES)).enumerate() {
            ring.shrink(L::load(a)).store(a);
            let block = ring.settle(ring.shrink(L::load(b)));
            let wrapped = ring.settle(ring.scale(block, self.roots[(first + i) / 2]));
            let signed = if i % 2 == 0 { wrapped } else { L::splat(ring.modulus).sub(wrapped) };
            signed.store(window);
            block.store(&mut window[LANES..]);
        }
        // A loop of its own, since a load across two recent stores stalls.
        for (a, window) in a.chunks_exact_mut(LANES).zip(windows.chunks_exact(2 * LANES)) {
            let mut sums = L::wide_zero();
            for i in 0..LANES {
                sums = L::add_product(sums, L::splat(a[i]), L::load(&window[LANES - i..]));
            }
            ring.narrow::<L>(sums).store(a);
        }
    }
}

// The factors are at the ends of `a` and `b`. The product goes to the start of `b`.
struct Convolution<'a> {
    ntt: &'a Ntt,
    a: &'a mut [u32],
    b: &'a mut [u32],
}

impl Kernel for Convolution<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Convolution { ntt, a, b: product } = self;
        let blocks = ntt.roots.len() * 2;
        let len = blocks * LANES;
        let (a_start, b_start) = (a.len() - len, product.len() - len);
        let (a, b) = (&mut a[a_start..], &mut product[b_start..]);
        let chunk = len.min(CHUNK);
        let halves = (0..blocks.trailing_zeros()).map(|level| LANES << level);
        let mut windows = vec![0; 2 * chunk];
        // Depth first: a piece is split before its first chunk, and joined after its last.
        for start in (0..len).step_by(chunk) {
            let end = start + chunk;
            for side in [&mut *a, &mut *b].iter_mut() {
                for half in halves.clone().rev().filter(|half| start & (2 * half - 1) == 0) {
                    ntt.level::<L, true>(side, start..end.max(start + 2 * half), half);
                }
            }
            ntt.multiply::<L>(&mut a[start..end], &b[start..end], start / LANES, &mut windows);
            for half in halves.clone().filter(|half| end & (2 * half - 1) == 0) {
                ntt.level::<L, false>(a, start.min(end - 2 * half)..end, half);
            }
        }
        // Joining with the same roots, not their inverses, has negated the blocks' indices. It has
        // also multiplied by their number.
        let ring = ntt.ring;
        let inverse = ring.factor(ring.modulus - ring.modulus / blocks as u32);
        for (i, block) in product.chunks_exact_mut(LANES).enumerate() {
            let source = L::load(&a[(i.wrapping_neg() & (blocks - 1)) * LANES..]);
            ring.settle(ring.scale(source, inverse)).store(block);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;

    #[test]
    fn both_paths_agree_with_the_definition() {
        let mut rng = Rng::new(1);
        // The second prime is the largest below 2^30 with such roots, where lanes are fullest.
        for modulus in [998_244_353, 1_073_738_753] {
            for (len, spread) in [(16, modulus), (64, 1), (256, modulus), (4 * CHUNK, modulus)] {
                let mut draw = |_| modulus - 1 - rng.below(spread as usize) as u32;
                let [mut a, mut b] = [(); 2].map(|_| Vec::from_iter((0..len).map(&mut draw)));
                let ntt = Ntt::new(modulus, len).unwrap();
                let fastest = ntt.convolve(&a, &b, |x| x);
                for k in (0..len).step_by(len / 200 * 8 + 1) {
                    let term = |i: usize| u128::from(a[i]) * u128::from(b[(len + k - i) % len]);
                    let sum: u128 = (0..len).map(term).sum();
                    assert_eq!(u128::from(fastest[k]), sum % u128::from(modulus));
                }
                Convolution { ntt: &ntt, a: &mut a, b: &mut b }.run::<[u32; LANES]>();
                assert_eq!(b, fastest);
            }
        }
    }
}
