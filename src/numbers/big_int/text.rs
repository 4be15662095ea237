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
        let digits = text.strip_prefix(&['-', '+'][..]).unwrap_or(text).as_bytes();
        if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
            return Err(ParseBigIntError);
        }
        let limb =
            |digits: &[u8]| digits.iter().fold(0, |n, digit| n * 10 + u32::from(digit - b'0'));
        Ok(Self::signed(text.starts_with('-'), digits.rchunks(LIMB_DIGITS).map(limb).collect()))
    }
}

impl Readable for BigInt {
    fn read_from(io: &mut Io) -> Self {
        match io.try_parse() {
            Ok(value) => value,
            Err(message) => panic!("{}", message),
        }
    }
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
