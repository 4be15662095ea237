use std::fmt::{Debug, Display};
use std::ops::{Add, AddAssign, Div, Mul, Sub, SubAssign};

/// A primitive integer type, signed or not, of any width.
///
/// ```
/// # use goishi::contest::*;
/// fn is_negative<T: Integer>(x: T) -> bool {
///     x < T::ZERO
/// }
/// assert!(is_negative(-1) && !is_negative(1usize));
/// ```
///
/// # Safety
///
/// Only the primitive integers may implement it: the library reads their bits.
pub unsafe trait Integer:
    Copy
    + Ord
    + Debug
    + Default
    + Display
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + AddAssign
    + SubAssign
{
    /// Zero.
    const ZERO: Self;
    /// The least value.
    const MIN: Self;
    /// The greatest value.
    const MAX: Self;
    /// Whether it has negative values.
    const IS_SIGNED: bool;
    /// The absolute value, which always fits.
    fn magnitude(self) -> u128;
    /// `value` in this type, if it fits.
    fn from_magnitude(value: u128) -> Option<Self>;
    /// The sum, if it fits.
    fn try_add(self, other: Self) -> Option<Self>;
    /// The difference, if it fits.
    fn try_sub(self, other: Self) -> Option<Self>;
}

macro_rules! integers {
    ($($int:ident)*) => {$(
        unsafe impl Integer for $int {
            const ZERO: Self = 0;
            const MIN: Self = $int::MIN;
            const MAX: Self = $int::MAX;
            const IS_SIGNED: bool = $int::MIN != 0;
            fn magnitude(self) -> u128 {
                if self > 0 { self as u128 } else { (self as i128).unsigned_abs() }
            }
            fn from_magnitude(value: u128) -> Option<Self> {
                std::convert::TryFrom::try_from(value).ok()
            }
            fn try_add(self, other: Self) -> Option<Self> {
                self.checked_add(other)
            }
            fn try_sub(self, other: Self) -> Option<Self> {
                self.checked_sub(other)
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

/// Number theory is done in `u64`. This is the way in, for a number from `least` up to 2^bits.
#[track_caller]
pub(super) fn to_word<T: Integer>(role: &str, n: T, least: u128, bits: u32) -> u64 {
    let fits = n >= T::ZERO && (least..1 << bits).contains(&n.magnitude());
    assert!(fits, "the {} {} is not in {}..2^{}", role, n, least, bits);
    n.magnitude() as u64
}

/// The way back.
#[track_caller]
pub(super) fn from_word<T: Integer>(n: u64) -> T {
    T::from_magnitude(n.into()).expect("the result overflows its type")
}

pub(super) fn from_sign_and_size<T: Integer>(is_negative: bool, size: u128) -> Option<T> {
    if is_negative {
        // In two steps, since the least value of a type has no opposite.
        T::ZERO.try_sub(T::from_magnitude(size - 1)?)?.try_sub(T::from_magnitude(1)?)
    } else {
        T::from_magnitude(size)
    }
}
