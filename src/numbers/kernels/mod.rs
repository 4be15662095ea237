//! The inner loops of modular arithmetic. Those on eight residues at a time are written once, over
//! `Lanes`, and compiled twice: for AVX2, which is chosen at run time, and for any processor.

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx2;
mod blocks;
mod butterflies;
mod divisor;
mod kernel;
mod lanes;
mod montgomery;
mod ntt;
mod ring;
mod rows;
mod three_primes;

pub(super) use self::blocks::Blocks;
pub(super) use self::butterflies::butterflies;
pub(super) use self::divisor::Divisor;
pub(crate) use self::kernel::Kernel;
pub(crate) use self::lanes::{LANES, Lanes};
pub(super) use self::montgomery::{Montgomery, wrapping_inverse};
pub(crate) use self::ring::Ring;
pub(crate) use self::rows::add_multiple;
pub(super) use self::three_primes::{Split, exact_convolution};
