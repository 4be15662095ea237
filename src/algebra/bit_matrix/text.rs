//! Rows as text. One multiplication gathers the low bits of eight bytes, or spreads eight bits.

use std::fmt::{self, Debug};

use super::BitMatrix;
use crate::io::{Io, Printable, Printer};

const LOW_BITS: u64 = u64::MAX / 255;
const ZEROS: u64 = LOW_BITS * b'0' as u64;

fn word_from(digits: &[u8]) -> u64 {
    let mut word = 0;
    let mut eights = digits.chunks_exact(8);
    for (i, eight) in eights.by_ref().enumerate() {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(eight);
        word |= (u64::from_le_bytes(bytes) & LOW_BITS).wrapping_mul(0x0102_0408_1020_4080) >> 56
            << (8 * i);
    }
    let rest = (digits.len() / 8 * 8..).zip(eights.remainder());
    rest.fold(word, |word, (i, digit)| word | u64::from(digit & 1) << i)
}

fn digits_of(byte: u8) -> [u8; 8] {
    // Each byte keeps its own bit, which adding 127 carries to the top.
    let own_bits = (u64::from(byte) * LOW_BITS) & 0x8040_2010_0804_0201;
    ((own_bits + 127 * LOW_BITS) >> 7 & LOW_BITS | ZEROS).to_le_bytes()
}

impl BitMatrix {
    /// Reads `height` rows of `width` digits, with or without spaces in a row. Panics on a row that
    /// is anything else.
    #[track_caller]
    pub fn read(io: &mut Io, height: usize, width: usize) -> Self {
        let mut matrix = Self::zeros(height, width);
        for row in 0..if width > 0 { height } else { 0 } {
            let mut digits: Vec<u8> = io.read();
            while digits.len() < width {
                digits.extend(io.read::<Vec<u8>>());
            }
            let strays = digits.iter().fold(0, |strays, digit| strays | digit ^ b'0');
            assert!(
                digits.len() == width && strays < 2,
                "row {} is not {} digits 0 or 1",
                row,
                width
            );
            for (word, digits) in matrix.row_mut(row).iter_mut().zip(digits.chunks(64)) {
                *word = word_from(digits);
            }
        }
        matrix
    }

    fn row_text(&self, row: usize) -> Vec<u8> {
        let mut text = vec![0; 64 * self.stride()];
        for (digits, word) in text.chunks_exact_mut(64).zip(self.row(row)) {
            for (eight, &byte) in digits.chunks_exact_mut(8).zip(&word.to_le_bytes()) {
                eight.copy_from_slice(&digits_of(byte));
            }
        }
        text.truncate(self.width);
        text
    }
}

impl Printable for BitMatrix {
    fn print_to(&self, out: &mut Printer) {
        for row in 0..self.height {
            if row > 0 {
                out.put(b"\n");
            }
            out.put(&self.row_text(row));
        }
    }
}

impl Debug for BitMatrix {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let rows =
            (0..self.height).map(|row| String::from_utf8_lossy(&self.row_text(row)).into_owned());
        out.debug_list().entries(rows).finish()
    }
}
