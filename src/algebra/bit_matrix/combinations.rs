//! The method of the Four Russians. For each eight of 64 source rows, a table has all 256 sums. Any
//! combination of the 64 then takes eight lookups.

use super::ones_of;
use crate::numbers::kernels::{Kernel, Lanes};

// With so many words of each row at a time, the tables stay in the second-level cache.
const STRIP: usize = 16;
// For fewer rows, the tables cost more than they save.
const FEW_ROWS: usize = 128;

// `rows` have `stride` words each, and the up to 64 `sources` have `len`. Adds to the end of each
// row the sources that the bits of its choice name.
pub(super) fn add_combinations(
    rows: &mut [u64],
    stride: usize,
    choices: &[u64],
    sources: &[u64],
    len: usize,
) {
    Combinations { rows, stride, choices, sources, len }.run_fastest();
}

struct Combinations<'a> {
    rows: &'a mut [u64],
    stride: usize,
    choices: &'a [u64],
    sources: &'a [u64],
    len: usize,
}

// Aligned, so that no load straddles two cache lines.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Strip([u64; STRIP]);

#[inline(always)]
fn add(target: &mut [u64], source: &[u64]) {
    for (sum, word) in target.iter_mut().zip(source) {
        *sum ^= word;
    }
}

// The compiler finds the vector instructions, so the lanes go unused.
impl Kernel for Combinations<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Combinations { rows, stride, choices, sources, len } = self;
        let start = stride - len;
        if choices.len() < FEW_ROWS {
            for (row, &choice) in rows.chunks_exact_mut(stride).zip(choices) {
                for bit in ones_of(choice) {
                    add(&mut row[start..], &sources[bit * len..][..len]);
                }
            }
            return;
        }
        let mut tables = vec![[Strip::default(); 256]; 8];
        for from in (0..len).step_by(STRIP) {
            for (bit, source) in sources.chunks_exact(len).enumerate() {
                let mut strip = Strip::default();
                add(&mut strip.0, &source[from..]);
                let (without, with) = tables[bit / 8].split_at_mut(1 << (bit % 8));
                for (old, new) in without.iter().zip(with) {
                    *new = *old;
                    add(&mut new.0, &strip.0);
                }
            }
            for (row, &choice) in rows.chunks_exact_mut(stride).zip(choices) {
                let mut sum = [0; STRIP];
                for (table, &byte) in tables[..8].iter().zip(&choice.to_le_bytes()) {
                    add(&mut sum, &table[usize::from(byte)].0);
                }
                match row.get_mut(start + from..start + from + STRIP) {
                    Some(whole) => add(whole, &sum),
                    None => add(&mut row[start + from..], &sum),
                }
            }
        }
    }
}
