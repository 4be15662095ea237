//! Rows as text. One multiplication gathers the low bits of eight bytes, or spreads eight bits.

use std::cell::Cell;
use std::fmt::{self, Debug};
use std::ops::Range;

use super::{BitMatrix, words_for};
use crate::io::{Io, Printable, Printer};

const LOW_BITS: u64 = u64::MAX / 255;
const ZEROS: u64 = LOW_BITS * b'0' as u64;

// How many were read. The message for bad input shows this name.
struct BinaryDigitsOfOneRow(usize);

// Writes `digits` to the first of the `empty` columns of a row, if they are binary and fit.
#[inline]
fn append(row: &[Cell<u64>], empty: Range<usize>, digits: &[u8]) -> Option<BinaryDigitsOfOneRow> {
    let strays = digits.iter().fold(0, |strays, digit| strays | digit ^ b'0');
    if strays > 1 || digits.is_empty() || digits.len() > empty.len() {
        return None;
    }
    if empty.start == 0 {
        row.iter().zip(digits.chunks(64)).for_each(|(word, digits)| word.set(word_from(digits)));
    } else {
        for (column, digit) in empty.zip(digits) {
            let word = &row[column / 64];
            word.set(word.get() | u64::from(digit & 1) << (column % 64));
        }
    }
    Some(BinaryDigitsOfOneRow(digits.len()))
}

#[inline]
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
        for row in matrix.words.chunks_exact_mut(words_for(width).max(1)) {
            let row = Cell::from_mut(row).as_slice_of_cells();
            let mut filled = 0;
            while filled < width {
                filled += io.read_with(|digits| append(row, filled..width, digits)).0;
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
