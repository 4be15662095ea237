//! Added to `core`, whose own conversions of floats would take half of a judge's source limit.
//! `detours.rs` leads its calls here, and `floats.c` does the work.

use crate::mem::{MaybeUninit, size_of, transmute_copy};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    fn host_float_exact(whole: u64, power: i32, to: *mut u8, room: usize, limit: i32) -> u32;
    fn host_float_shortest(
        whole: u64,
        power: i32,
        to: *mut u8,
        minus: u64,
        plus: u64,
        inclusive: bool,
    ) -> u32;
    fn host_float_parse(from: *const u8, size: usize, precision: u32, least: i32) -> u64;
}

type Buffer = [MaybeUninit<u8>];

/// The digits that the host has written, and their decimal exponent.
unsafe fn written(buffer: &mut Buffer, answer: u32) -> (&[u8], i16) {
    // SAFETY: the caller passes the host's answer, which counts the bytes that it wrote.
    let digits =
        unsafe { crate::slice::from_raw_parts(buffer.as_ptr().cast(), answer as u16 as _) };
    (digits, (answer >> 16) as i16)
}

pub(crate) fn exact(whole: u64, power: i16, buffer: &mut Buffer, limit: i16) -> (&[u8], i16) {
    let to = buffer.as_mut_ptr().cast();
    // SAFETY: the host writes no more than the buffer holds.
    unsafe {
        let answer = host_float_exact(whole, power.into(), to, buffer.len(), limit.into());
        written(buffer, answer)
    }
}

pub(crate) fn shortest(
    whole: u64,
    power: i16,
    buffer: &mut Buffer,
    [minus, plus]: [u64; 2],
    inclusive: bool,
) -> (&[u8], i16) {
    let to = buffer.as_mut_ptr().cast();
    // SAFETY: the host writes 17 bytes at most, for which `core` always has room.
    unsafe {
        let answer = host_float_shortest(whole, power.into(), to, minus, plus, inclusive);
        written(buffer, answer)
    }
}

/// The float of type `F` that `text` spells.
pub(crate) fn parse<F>(text: &str) -> Option<F> {
    let width = 8 * size_of::<F>() as u32;
    let (precision, least) = match width {
        16 => (10, -24),
        32 => (23, -149),
        _ => (52, -1074),
    };
    let (is_negative, rest) = match text.as_bytes() {
        [b'-', rest @ ..] => (true, rest),
        [b'+', rest @ ..] | rest => (false, rest),
    };
    // SAFETY: the host only reads these bytes.
    let mut bits = unsafe { host_float_parse(rest.as_ptr(), rest.len(), precision, least) };
    if bits == u64::MAX {
        const INF: u64 = u32::from_be_bytes(*b"\0inf") as u64;
        const NAN: u64 = u32::from_be_bytes(*b"\0nan") as u64;
        const INFINITY: u64 = u64::from_be_bytes(*b"infinity");
        let infinity = (1 << (width - 1)) - (1 << precision);
        let in_lower_case = |word: u64, &letter: &u8| word << 8 | u64::from(letter | 0x20);
        bits = match rest.iter().fold(0, in_lower_case) {
            _ if rest.len() > size_of::<u64>() => return None,
            INF | INFINITY => infinity,
            NAN => infinity | 1 << (precision - 1),
            _ => return None,
        };
    }
    // SAFETY: any bits are a float, and the target puts the low bytes first.
    Some(unsafe { transmute_copy(&(bits | u64::from(is_negative) << (width - 1))) })
}
