//! The row operation of Gaussian elimination.

use super::kernel::Kernel;
use super::lanes::{LANES, Lanes};
use super::ring::{Factor, Ring};
use crate::numbers::{Modular, Modulus};

/// Adds `factor * source` to the start of `target`, which is at least as long.
pub(crate) fn add_multiple<M: Modulus>(
    target: &mut [Modular<M>],
    source: &[Modular<M>],
    factor: Modular<M>,
) {
    let mut done = 0;
    if let Some(ring) = Ring::new(M::get()) {
        done = source.len() / LANES * LANES;
        // SAFETY: a `Modular` is a transparent `u32`.
        let target = unsafe { &mut *(&mut target[..done] as *mut [Modular<M>] as *mut [u32]) };
        let source = unsafe { &*(source as *const [Modular<M>] as *const [u32]) };
        AddMultiple { ring, target, source, factor: ring.factor(factor.val()) }.run_fastest();
    }
    for (sum, &x) in target[done..].iter_mut().zip(&source[done..]) {
        *sum += x * factor;
    }
}

struct AddMultiple<'a> {
    ring: Ring,
    target: &'a mut [u32],
    source: &'a [u32],
    factor: Factor,
}

impl Kernel for AddMultiple<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self) {
        let AddMultiple { ring, target, source, factor } = self;
        for (sums, terms) in target.chunks_exact_mut(LANES).zip(source.chunks_exact(LANES)) {
            let sum = L::load(sums).add(ring.scale(L::load(terms), factor));
            ring.settle(ring.shrink(sum)).store(sums);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::StaticModInt;
    use crate::numbers::testing::residues;
    use crate::random::Rng;

    fn check<const M: u32>() {
        let mut rng = Rng::new(1);
        let values = |row: &[StaticModInt<M>]| Vec::from_iter(row.iter().map(|x| x.val()));
        for len in 0..40 {
            let [mut target, source] = [(); 2].map(|_| residues::<M>(&mut rng, len));
            let factor = Modular::new(rng.next_u64());
            let expected = Vec::from_iter(source.iter().zip(&target).map(|(x, y)| x * factor + y));
            if let Some(ring) = Ring::new(M).filter(|_| len % LANES == 0) {
                let (target, source) = (&mut values(&target), &values(&source));
                let factor = ring.factor(factor.val());
                AddMultiple { ring, target, source, factor }.run::<[u32; LANES]>();
                assert_eq!(*target, values(&expected));
            }
            add_multiple(&mut target, &source, factor);
            assert_eq!(target, expected);
        }
    }

    #[test]
    fn both_paths_agree_with_the_operators() {
        check::<1>();
        check::<2>();
        check::<998_244_353>();
        check::<{ (1 << 30) - 1 }>();
        check::<{ u32::MAX }>();
    }
}
