use std::ops::Range;

use super::convolution::{cyclic_convolution, split};
use crate::numbers::kernels::Blocks;
use crate::numbers::{Modular, Modulus};

/// A factor of several products modulo x^len - 1. Where the modulus allows, it is transformed once.
#[derive(Clone)]
pub(super) enum Spectrum<M> {
    Split(Blocks),
    Plain { terms: Vec<Modular<M>>, len: usize },
}

impl<M: Modulus> Spectrum<M> {
    /// `len` is a power of two, and `f` is no longer.
    pub(super) fn new(f: &[Modular<M>], len: usize) -> Self {
        let blocks = if len < 16 { None } else { split(f, len) };
        blocks.map_or_else(|| Spectrum::Plain { terms: f.to_vec(), len }, Spectrum::Split)
    }

    /// The `wanted` terms of the product with another of the same length.
    pub(super) fn times(self, other: &Self, wanted: Range<usize>) -> Vec<Modular<M>> {
        match (self, other) {
            (Spectrum::Split(a), Spectrum::Split(b)) => {
                a.times(b, wanted).into_iter().map(Modular::reduced).collect()
            }
            (Spectrum::Plain { terms: a, len }, Spectrum::Plain { terms: b, .. }) => {
                cyclic_convolution(&a, b, len, wanted)
            }
            _ => unreachable!("the modulus and the length decide the form"),
        }
    }
}
