//! Residues in a `const fn`, which may call no method of a trait and so must read an integer's
//! bits.
//!
//! Before Rust 1.61 it may not have the bound `T: Integer` either. The bound on
//! `<Option<T> as IntoIterator>::Item` says the same, and is allowed.

use std::mem::{ManuallyDrop, size_of};

use crate::numbers::Integer;

union Bits<T> {
    value: ManuallyDrop<T>,
    of_8: u8,
    of_16: u16,
    of_32: u32,
    of_64: u64,
    of_128: u128,
}

#[inline(always)]
#[track_caller]
pub(super) const fn constant_residue<T>(value: T, modulus: u64) -> u64
where
    <Option<T> as IntoIterator>::Item: Integer,
{
    let bits = Bits { value: ManuallyDrop::new(value) };
    let width = 8 * size_of::<T>();
    // SAFETY: `T` is a primitive integer, and is read as one of the same width.
    let unsigned = unsafe {
        match width {
            8 => bits.of_8 as u128,
            16 => bits.of_16 as u128,
            32 => bits.of_32 as u128,
            64 => bits.of_64 as u128,
            _ => bits.of_128,
        }
    };
    let is_negative = <T as Integer>::IS_SIGNED && unsigned >> (width - 1) == 1;
    // The complement of a negative x is -1 - x.
    let size = if is_negative { unsigned ^ u128::MAX >> (128 - width) } else { unsigned };
    let rest =
        if size >> 64 == 0 { size as u64 % modulus } else { (size % modulus as u128) as u64 };
    if is_negative { modulus - 1 - rest } else { rest }
}
