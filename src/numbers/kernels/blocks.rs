//! Cyclic convolution by the transform, in two halves, so that a factor can be split once and used
//! often.

use std::ops::Range;
use std::rc::Rc;

use super::kernel::Kernel;
use super::lanes::{LANES, Lanes};
use super::ntt::Ntt;

/// So many coefficients go through their levels in one go, within the first-level cache.
const CHUNK: usize = 1024;

/// A polynomial modulo x^len - 1, split into blocks.
pub(crate) struct Blocks {
    ntt: Rc<Ntt>,
    values: Vec<u32>,
    /// Blocks that straddle cache lines are slow, so the first starts at an aligned address.
    start: usize,
}

impl Blocks {
    /// For a power of two from 16 on, and at most so many terms, each below 4m. `None` if the
    /// modulus is too large or lacks the roots.
    pub(crate) fn new(modulus: u32, len: usize, terms: impl Iterator<Item = u32>) -> Option<Self> {
        let mut blocks = Blocks::empty(Ntt::cached(modulus, len / LANES)?, len);
        blocks.values.extend(terms);
        blocks.splitting(len).run_fastest();
        Some(blocks)
    }

    fn empty(ntt: Rc<Ntt>, len: usize) -> Self {
        let mut values: Vec<u32> = Vec::with_capacity(len + LANES);
        let start = values.as_ptr().align_offset(4 * LANES) % LANES;
        values.resize(start, 0);
        Blocks { ntt, values, start }
    }

    fn splitting(&mut self, len: usize) -> Splitting<'_> {
        // A polynomial is its own rest modulo anything longer, so the first levels only copy.
        let piece = (self.values.len() - self.start).next_power_of_two().max(LANES);
        self.values.resize(self.start + piece, 0);
        while self.values.len() < self.start + len {
            self.values.extend_from_within(self.start..);
        }
        Splitting { ntt: &self.ntt, values: &mut self.values[self.start..], piece }
    }

    /// The `wanted` terms of the product.
    pub(crate) fn times(mut self, other: &Self, wanted: Range<usize>) -> Vec<u32> {
        self.joining(other).run_fastest();
        self.values.truncate(self.start + wanted.end);
        self.values.drain(..self.start + wanted.start);
        self.values
    }

    fn joining<'a>(&'a mut self, other: &'a Self) -> Joining<'a> {
        Joining {
            ntt: &self.ntt,
            a: &mut self.values[self.start..],
            b: &other.values[other.start..],
        }
    }
}

impl Clone for Blocks {
    fn clone(&self) -> Self {
        let values = &self.values[self.start..];
        let mut copy = Blocks::empty(self.ntt.clone(), values.len());
        copy.values.extend(values);
        copy
    }
}

/// Splits each `piece` of the values into blocks.
struct Splitting<'a> {
    ntt: &'a Ntt,
    values: &'a mut [u32],
    piece: usize,
}

impl Kernel for Splitting<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Splitting { ntt, values, piece } = self;
        let chunk = values.len().min(CHUNK);
        // Depth first: a piece is split before its first chunk.
        for start in (0..values.len()).step_by(chunk) {
            let mut half = piece / 2;
            while half >= LANES {
                if start & (2 * half - 1) == 0 {
                    ntt.level::<L, true>(values, start..start + chunk.max(2 * half), half);
                }
                half /= 2;
            }
        }
    }
}

/// Turns the blocks of `a` into the coefficients of the product.
struct Joining<'a> {
    ntt: &'a Ntt,
    a: &'a mut [u32],
    b: &'a [u32],
}

impl Kernel for Joining<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Joining { ntt, a, b } = self;
        let chunk = a.len().min(CHUNK);
        let mut windows = vec![0; 2 * chunk];
        // Depth first: a piece is joined after its last chunk.
        for start in (0..a.len()).step_by(chunk) {
            let end = start + chunk;
            ntt.multiply::<L>(&mut a[start..end], &b[start..end], start / LANES, &mut windows);
            let mut half = LANES;
            while end & (2 * half - 1) == 0 {
                ntt.level::<L, false>(a, start.min(end - 2 * half)..end, half);
                half *= 2;
            }
        }
        // Joining with the same roots, not their inverses, has negated the blocks' indices. It has
        // also multiplied by their number.
        let ring = ntt.ring;
        let inverse = ring.factor(ring.modulus - ring.modulus / (a.len() / LANES) as u32);
        for low in (0..a.len() / 2 + 1).step_by(LANES) {
            let high = low.wrapping_neg() & (a.len() - 1);
            let (x, y) = (L::load(&a[low..]), L::load(&a[high..]));
            ring.settle(ring.scale(x, inverse)).store(&mut a[high..]);
            ring.settle(ring.scale(y, inverse)).store(&mut a[low..]);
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
                let lengths = [len, 1 + len / 5];
                let [a, b] = lengths.map(|len| Vec::from_iter((0..len).map(&mut draw)));
                let split = |side: &[u32]| Blocks::new(modulus, len, side.iter().copied()).unwrap();
                let fastest = split(&a).clone().times(&split(&b), 0..len);
                for k in (0..len).step_by(len / 200 * 8 + 1) {
                    let term = |i: usize| u128::from(b[i]) * u128::from(a[(len + k - i) % len]);
                    let sum: u128 = (0..b.len()).map(term).sum();
                    assert_eq!(u128::from(fastest[k]), sum % u128::from(modulus));
                }
                let mut portable = Blocks::empty(split(&a).ntt, len);
                portable.values.extend(&a);
                portable.splitting(len).run::<[u32; LANES]>();
                portable.joining(&split(&b)).run::<[u32; LANES]>();
                assert_eq!(portable.values[portable.start..], fastest);
            }
        }
    }
}
