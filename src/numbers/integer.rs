use std::fmt::{Debug, Display};
use std::ops::{Add, AddAssign, Div, Mul, Sub, SubAssign};

/// A primitive integer type, signed or not, of any width. Not meant for types of your own: it may
/// gain methods.
///
/// ```
/// # use goishi::contest::*;
/// fn is_negative<T: Integer>(x: T) -> bool {
///     x < T::ZERO
/// }
/// assert!(is_negative(-1) && !is_negative(1usize));
/// ```
pub trait Integer:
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
        impl Integer for $int {
            const ZERO: Self = 0;
            const MIN: Self = $int::MIN;
            const MAX: Self = $int::MAX;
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
