use std::hash::Hash;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

/// Where a [`Modular`](super::Modular) finds its modulus. Needed only as a bound. Generic code
/// makes a value with `Modular::from(1)` or `Modular::<M>::new(1)`.
///
/// ```
/// # use goishi::contest::*;
/// fn square<M: Modulus>(x: Modular<M>) -> Modular<M> {
///     x * x
/// }
/// assert_eq!(square(StaticModInt::<7>::new(3)).val(), 2);
/// ```
pub trait Modulus: Copy + Default + Eq + Hash {
    /// The modulus, at least 1.
    fn get() -> u32;

    /// `x` modulo the modulus.
    fn reduce(x: u64) -> u32 {
        (x % u64::from(Self::get())) as u32
    }
}

/// The modulus of [`StaticModInt<M>`](super::StaticModInt).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct FixedModulus<const M: u32>;

impl<const M: u32> Modulus for FixedModulus<M> {
    #[track_caller]
    fn get() -> u32 {
        assert!(M > 0, "a modulus must be at least 1");
        M
    }
}

/// The modulus of [`ModInt`](super::ModInt).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RuntimeModulus;

static MODULUS: AtomicU32 = AtomicU32::new(998_244_353);
static RECIPROCAL: AtomicU64 = AtomicU64::new(u64::MAX / 998_244_353);

impl RuntimeModulus {
    #[track_caller]
    pub(super) fn set(modulus: u32) {
        assert!(modulus > 0, "a modulus must be at least 1");
        MODULUS.store(modulus, Relaxed);
        RECIPROCAL.store(u64::MAX / u64::from(modulus), Relaxed);
    }
}

impl Modulus for RuntimeModulus {
    fn get() -> u32 {
        MODULUS.load(Relaxed)
    }

    fn reduce(x: u64) -> u32 {
        // Barrett's reduction: the quotient is exact, or one too small.
        let modulus = u64::from(Self::get());
        let quotient = (u128::from(x) * u128::from(RECIPROCAL.load(Relaxed))) >> 64;
        let rest = x - quotient as u64 * modulus;
        rest.min(rest.wrapping_sub(modulus)) as u32
    }
}
