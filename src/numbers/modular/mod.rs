//! Modular integers.

#[macro_use]
mod operators;
mod constant;
mod modulus;
#[cfg(test)]
mod tests;
mod wide;

use std::marker::PhantomData;

use self::constant::constant_residue;
pub use self::modulus::{FixedModulus, Modulus, RuntimeModulus};
pub use self::wide::StaticModInt64;
use super::power::power;
use super::{Integer, inv_mod};

/// An integer modulo `M`, for any `M` from 1 to `u32::MAX`. For more, see [`StaticModInt64`].
pub type StaticModInt<const M: u32> = Modular<FixedModulus<M>>;
/// An integer modulo 998244353.
pub type ModInt998244353 = StaticModInt<998_244_353>;
/// An integer modulo 1000000007.
pub type ModInt1000000007 = StaticModInt<1_000_000_007>;
/// An integer modulo what [`set_modulus`](Modular::set_modulus) last set: at first, 998244353.
pub type ModInt = Modular<RuntimeModulus>;

/// A modular integer, used through [`ModInt998244353`], [`ModInt1000000007`], [`StaticModInt`] or
/// [`ModInt`]. `Io` reads and prints it. Any integer may stand to the right of an operator, and a
/// literal or an `i64` to the left.
///
/// Division costs O(log modulus) and panics as [`inv`](Self::inv) does; `+`, `-` and `*` cost O(1).
///
/// ```
/// # use goishi::contest::*;
/// type Mint = ModInt998244353;
/// let half = 1 / Mint::new(2);
/// assert_eq!(half.val(), 499122177);
/// assert_eq!(half * 4 - 3, Mint::new(-1));
/// assert_eq!((1..=5).product::<Mint>().val(), 120);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Modular<M>(u32, PhantomData<M>);

impl<M: Modulus> Modular<M> {
    /// Zero.
    pub const ZERO: Self = Modular(0, PhantomData);

    /// `value` without a reduction. Panics unless it is below the modulus.
    #[track_caller]
    pub fn raw(value: u32) -> Self {
        assert!(value < M::get(), "{} is not below the modulus {}", value, M::get());
        Modular(value, PhantomData)
    }

    /// `raw` for what a kernel has reduced.
    pub(super) fn reduced(value: u32) -> Self {
        Modular(value, PhantomData)
    }

    /// The modulus.
    pub fn modulus() -> u32 {
        M::get()
    }

    /// The representative in `0..modulus`.
    pub fn val(self) -> u32 {
        self.0
    }

    /// Whether this is zero.
    pub fn is_zero(&self) -> bool {
        self.0 == 0
    }

    /// `self` to the power `exponent`, in O(log |exponent|). Zero to the zero is one. A negative
    /// exponent panics as [`inv`](Self::inv) does.
    #[track_caller]
    pub fn pow<T: Integer>(self, exponent: T) -> Self {
        let base = if exponent < T::ZERO { self.inv() } else { self };
        power(Self::from(1), base, exponent.magnitude(), |&a, &b| a * b)
    }

    /// The inverse, in O(log modulus). Panics unless `self` is coprime to the modulus.
    #[track_caller]
    pub fn inv(self) -> Self {
        Modular(inv_mod(self.0, M::get()), PhantomData)
    }

    /// Both stay within 32 bits for every modulus.
    fn plus(self, other: Self) -> Self {
        self.minus(Modular(M::get() - other.0, PhantomData))
    }

    fn minus(self, other: Self) -> Self {
        let borrowed = if self.0 < other.0 { M::get() } else { 0 };
        Modular(self.0.wrapping_sub(other.0).wrapping_add(borrowed), PhantomData)
    }

    fn times(self, other: Self) -> Self {
        Modular(M::reduce(u64::from(self.0) * u64::from(other.0)), PhantomData)
    }
}

impl<const M: u32> Modular<FixedModulus<M>> {
    /// One.
    pub const ONE: Self = Self::new(1);

    /// The residue of any integer, negative ones included. It may be a constant.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// type Mint = ModInt1000000007;
    /// const MINUS_ONE: Mint = Mint::new(-1);
    /// assert!((MINUS_ONE + Mint::new(1usize)).is_zero());
    /// ```
    #[track_caller]
    pub const fn new<T>(value: T) -> Self
    where
        <Option<T> as IntoIterator>::Item: Integer,
    {
        Modular(constant_residue(value, M as u64) as u32, PhantomData)
    }
}

/// `new` where it cannot be a constant: for [`ModInt`], and as `Modular::<M>::new` in generic code.
pub trait NewModular {
    /// The residue of any integer, negative ones included.
    fn new(value: impl Integer) -> Self;
}

impl<M: Modulus> NewModular for Modular<M> {
    fn new(value: impl Integer) -> Self {
        Self::from(value)
    }
}

impl Modular<RuntimeModulus> {
    /// Sets the modulus of every [`ModInt`], in all threads. Values made before become
    /// meaningless. Panics if `modulus` is 0.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// ModInt::set_modulus(10);
    /// assert_eq!(ModInt::new(7).pow(2).val(), 9);
    /// ```
    #[track_caller]
    pub fn set_modulus(modulus: u32) {
        RuntimeModulus::set(modulus);
    }
}

impl<M: Modulus, T: Integer> From<T> for Modular<M> {
    fn from(value: T) -> Self {
        let size = value.magnitude();
        let short = if size >> 64 == 0 { size } else { size % u128::from(M::get()) };
        let residue = Modular(M::reduce(short as u64), PhantomData);
        if value < T::ZERO { -residue } else { residue }
    }
}

modular_operators!([M: Modulus] Modular<M>);

/// The sum of the pairs' products, with one reduction.
pub(super) fn dot<'a, M: Modulus + 'a>(
    pairs: impl Iterator<Item = (&'a Modular<M>, &'a Modular<M>)>,
) -> Modular<M> {
    pairs.map(|(a, b)| u128::from(u64::from(a.0) * u64::from(b.0))).sum::<u128>().into()
}
