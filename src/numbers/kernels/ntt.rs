//! The steps of the number-theoretic transform.
//!
//! A polynomial modulo x^2n - r^2 is split into its rests modulo x^n - r and x^n + r. The splitting
//! stops at blocks of eight coefficients, which are multiplied directly, so no step mixes lanes.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use super::lanes::{LANES, Lanes};
use super::ring::{Factor, Ring};
use crate::numbers::power::power;

// The roots of the latest few moduli.
thread_local!(static KNOWN: RefCell<Vec<Rc<Ntt>>> = RefCell::default());

pub(super) struct Ntt {
    pub(super) ring: Ring,
    /// The r of each piece of a level, the same for all levels and lengths: roots of unity in
    /// bit-reversed order.
    roots: Vec<Factor>,
}

impl Ntt {
    pub(super) fn cached(modulus: u32, blocks: usize) -> Option<Rc<Self>> {
        KNOWN.with(|known| {
            let mut known = known.borrow_mut();
            let serves =
                |ntt: &&Rc<Ntt>| ntt.ring.modulus == modulus && 2 * ntt.roots.len() >= blocks;
            if let Some(ntt) = known.iter().find(serves) {
                return Some(ntt.clone());
            }
            let ntt = Rc::new(Ntt::new(modulus, blocks)?);
            known.truncate(7);
            known.insert(0, ntt.clone());
            Some(ntt)
        })
    }

    fn new(modulus: u32, blocks: usize) -> Option<Self> {
        let ring = Ring::new(modulus).filter(|_| modulus > 1 && modulus as usize % blocks == 1)?;
        let times = |&x: &u32, &y: &u32| ring.times(x, ring.factor(y));
        let raise = |x, exponent: u32| power(1, x, exponent.into(), times);
        // Powers of a number that reaches -1 half way are enough, even if the modulus is not prime.
        let generator = (2..modulus.min(100)).find(|&x| raise(x, modulus / 2) == modulus - 1)?;
        let mut roots = vec![ring.factor(1); blocks / 2];
        for level in 0..roots.len().trailing_zeros() {
            let turn = ring.factor(raise(generator, modulus >> (level + 2)));
            let (known, rest) = roots.split_at_mut(1 << level);
            for (new, old) in rest.iter_mut().zip(known) {
                *new = ring.factor(ring.times(old.value, turn));
            }
        }
        Some(Ntt { ring, roots })
    }

    /// Splits, or joins, each piece of `2 * half` values in `range`. Splitting keeps values below
    /// 4m, and joining below 2m.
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
    pub(super) fn level<L: Lanes, const SPLIT: bool>(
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

    /// Multiplies each block of `a` by that of `b`, modulo x^8 - r or x^8 + r in turn.
    #[inline(always)]
    pub(super) fn multiply<L: Lanes>(
        &self,
        a: &mut [u32],
        b: &[u32],
        first: usize,
        windows: &mut [u32],
    ) {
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
