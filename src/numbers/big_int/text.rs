use std::convert::TryInto;
use std::fmt;
use std::str::FromStr;

use super::BigInt;
use crate::io::{Io, Printable, Printer, Readable};

const LIMB_DIGITS: usize = 9;

/// The error of parsing a [`BigInt`] from anything but digits with an optional sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseBigIntError;

impl fmt::Display for ParseBigIntError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("not a decimal integer")
    }
}

impl std::error::Error for ParseBigIntError {}

impl FromStr for BigInt {
    type Err = ParseBigIntError;

    fn from_str(text: &str) -> Result<Self, ParseBigIntError> {
        parse(text.as_bytes()).ok_or(ParseBigIntError)
    }
}

impl Readable for BigInt {
    fn read_from(io: &mut Io) -> Self {
        io.read_with(parse)
    }
}

fn parse(text: &[u8]) -> Option<BigInt> {
    let sign = *text.first()?;
    let digits = &text[usize::from(sign == b'-' || sign == b'+')..];
    let leading = digits.len().checked_sub(1)? % LIMB_DIGITS + 1;
    let mut limbs = Vec::with_capacity(digits.len() / LIMB_DIGITS + 2);
    for limb in digits[leading..].rchunks_exact(LIMB_DIGITS) {
        limbs.push(parse_limb(limb[0], u64::from_le_bytes(limb[1..].try_into().ok()?))?);
    }
    // The leading digits are padded with zeros. A fixed number of steps is predicted well.
    let digit = |i: usize| digits.get((leading + i).wrapping_sub(LIMB_DIGITS)).unwrap_or(&b'0');
    let rest = (1..LIMB_DIGITS).fold(0, |bytes, i| bytes >> 8 | u64::from(*digit(i)) << 56);
    limbs.push(parse_limb(*digit(0), rest)?);
    Some(BigInt::signed(sign == b'-', limbs))
}

/// A digit and eight more, which are joined in pairs, then in fours, then all.
fn parse_limb(first: u8, rest: u64) -> Option<u32> {
    const ONES: u64 = u64::MAX / 255;
    let bytes = rest ^ (ONES * u64::from(b'0'));
    let above_nine = (bytes.wrapping_add(ONES * (127 - 9)) | bytes) & (ONES << 7);
    if above_nine != 0 || !first.is_ascii_digit() {
        return None;
    }
    let pairs = (bytes * 10 + (bytes >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    Some(u32::from(first - b'0') * 100_000_000 + fours as u32 * 10_000 + (fours >> 32) as u32)
}

fn padded(limb: u32) -> [u8; LIMB_DIGITS] {
    // The last eight digits at once: two fours, then four pairs, then a byte each. On such small
    // parts, 10486 / 2^20 divides by 100, and 103 / 2^10 by 10.
    let rest = u64::from(limb % 100_000_000);
    let fours = (rest / 10_000) | (rest % 10_000) << 32;
    let hundreds = (fours * 10_486) >> 20 & 0x7f_0000_007f;
    let pairs = hundreds | (fours - hundreds * 100) << 16;
    let tens = (pairs * 103) >> 10 & 0x0f_000f_000f_000f;
    let bytes = tens | (pairs - tens * 10) << 8;
    let mut digits = [b'0' + (limb / 100_000_000) as u8; LIMB_DIGITS];
    digits[1..].copy_from_slice(&(bytes | u64::from_le_bytes([b'0'; 8])).to_le_bytes());
    digits
}

impl Printable for BigInt {
    fn print_to(&self, out: &mut Printer) {
        if self.is_negative {
            out.put(b"-");
        }
        let (first, others) = self.limbs.split_last().unwrap_or((&0, &[]));
        first.print_to(out);
        others.iter().rev().for_each(|&limb| out.put(&padded(limb)));
    }
}

impl fmt::Display for BigInt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, others) = self.limbs.split_last().unwrap_or((&0, &[]));
        let mut digits = first.to_string();
        for &limb in others.iter().rev() {
            digits.extend(padded(limb).iter().map(|&digit| char::from(digit)));
        }
        f.pad_integral(!self.is_negative, "", &digits)
    }
}

impl fmt::Debug for BigInt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
