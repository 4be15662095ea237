//! The inner loops of modular arithmetic, on eight residues at a time. Each is written once, over
//! `Lanes`, and compiled twice: for AVX2, which is chosen at run time, and for any processor.

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx2;
mod butterflies;
mod lanes;
mod ntt;
mod ring;
mod rows;

pub(super) use self::butterflies::butterflies;
pub(crate) use self::lanes::{Kernel, LANES, Lanes};
pub(super) use self::ntt::Ntt;
pub(crate) use self::ring::Ring;
pub(crate) use self::rows::add_multiple;
