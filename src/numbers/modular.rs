#[cfg(test)]
mod tests;

use std::fmt;
use std::iter::{Product, Sum};
use std::marker::PhantomData;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use super::euclid::inv_mod;
use super::integer::Integer;
use super::modulus::{FixedModulus, Modulus, RuntimeModulus};
use super::power::power;
use crate::io::{Io, Printable, Printer, Readable};

/// An integer modulo `M`, for any `M` from 1 to `u32::MAX`.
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

    /// The residue of any integer, negative ones included.
    #[track_caller]
    pub fn new(value: impl Into<Self>) -> Self {
        // A modulus of 0 is reported here, where the caller's line is known.
        M::get();
        value.into()
    }

    /// `value` without a reduction. Panics unless it is below the modulus.
    #[track_caller]
    pub fn raw(value: u32) -> Self {
        assert!(value < M::get(), "{} is not below the modulus {}", value, M::get());
        Modular(value, PhantomData)
    }

    // `raw` for what a kernel has reduced.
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
        power(Self::new(1), base, exponent.magnitude(), |&a, &b| a * b)
    }

    /// The inverse, in O(log modulus). Panics unless `self` is coprime to the modulus.
    #[track_caller]
    pub fn inv(self) -> Self {
        Modular(inv_mod(self.0.into(), M::get().into()) as u32, PhantomData)
    }
}

impl<const M: u32> Modular<FixedModulus<M>> {
    /// One.
    pub const ONE: Self = Self::constant(1);

    /// [`new`](Self::new) for a `const` or a `static`, where a generic function cannot be called.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// type Mint = ModInt1000000007;
    /// const MINUS_ONE: Mint = Mint::constant(-1);
    /// assert!((MINUS_ONE + Mint::ONE).is_zero());
    /// ```
    pub const fn constant(value: i64) -> Self {
        Modular(value.rem_euclid(M as i64) as u32, PhantomData)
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

impl<M: Modulus> From<&Modular<M>> for Modular<M> {
    fn from(value: &Self) -> Self {
        *value
    }
}

impl<M: Modulus> Neg for Modular<M> {
    type Output = Self;
    fn neg(self) -> Self {
        Self::default() - self
    }
}

// Both stay within 32 bits for every modulus.
fn sum(a: u32, b: u32, modulus: u32) -> u32 {
    difference(a, modulus - b, modulus)
}

fn difference(a: u32, b: u32, modulus: u32) -> u32 {
    a.wrapping_sub(b).wrapping_add(if a < b { modulus } else { 0 })
}

// The sum of the pairs' products, with one reduction.
pub(super) fn dot<'a, M: Modulus + 'a>(
    pairs: impl Iterator<Item = (&'a Modular<M>, &'a Modular<M>)>,
) -> Modular<M> {
    pairs.map(|(a, b)| u128::from(u64::from(a.0) * u64::from(b.0))).sum::<u128>().into()
}

macro_rules! operator {
    ($Op:ident $op:ident $Assign:ident $assign:ident |$a:ident, $b:ident| $value:expr) => {
        impl<M: Modulus, T: Into<Self>> $Op<T> for Modular<M> {
            type Output = Self;
            #[track_caller]
            fn $op(self, other: T) -> Self {
                let ($a, $b): (Self, Self) = (self, other.into());
                Modular($value, PhantomData)
            }
        }
        impl<M: Modulus, T: Into<Modular<M>>> $Op<T> for &Modular<M> {
            type Output = Modular<M>;
            #[track_caller]
            fn $op(self, other: T) -> Modular<M> {
                (*self).$op(other)
            }
        }
        impl<M: Modulus, T: Into<Self>> $Assign<T> for Modular<M> {
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = (*self).$op(other);
            }
        }
        // For one type only: with a choice, `(1 - p).pow(k)` would need a type annotation.
        operator!($Op $op i64, Modular<M>);
        operator!($Op $op i64, &Modular<M>);
    };
    ($Op:ident $op:ident $Left:ty, $Right:ty) => {
        impl<M: Modulus> $Op<$Right> for $Left {
            type Output = Modular<M>;
            #[track_caller]
            fn $op(self, other: $Right) -> Modular<M> {
                Modular::new(self).$op(other)
            }
        }
    };
}
operator!(Add add AddAssign add_assign |a, b| sum(a.0, b.0, M::get()));
operator!(Sub sub SubAssign sub_assign |a, b| difference(a.0, b.0, M::get()));
operator!(Mul mul MulAssign mul_assign |a, b| M::reduce(u64::from(a.0) * u64::from(b.0)));
operator!(Div div DivAssign div_assign |a, b| a.mul(b.inv()).0);

impl<M: Modulus, T: Into<Self>> Sum<T> for Modular<M> {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self::default(), Add::add)
    }
}

impl<M: Modulus, T: Into<Self>> Product<T> for Modular<M> {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        factors.fold(Self::new(1), Mul::mul)
    }
}

impl<M: Modulus> Readable for Modular<M> {
    #[inline]
    fn read_from(io: &mut Io) -> Self {
        Self::new(io.read::<i128>())
    }
}

impl<M: Modulus> std::str::FromStr for Modular<M> {
    type Err = std::num::ParseIntError;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse::<i128>().map(Self::new)
    }
}

impl<M> Printable for Modular<M> {
    #[inline]
    fn print_to(&self, out: &mut Printer) {
        self.0.print_to(out);
    }
}

impl<M> fmt::Display for Modular<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<M> fmt::Debug for Modular<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
