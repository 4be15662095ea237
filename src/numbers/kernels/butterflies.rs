//! The loop of the subset transforms. The compiler finds the vector code itself, once it may.

use super::kernel::Kernel;
use super::lanes::Lanes;

/// So many bytes go through their levels in one go, within the first-level cache.
const CHUNK_BYTES: usize = 16 << 10;

/// `values` holds 2^k rows of `width` entries. For each bit, applies `butterfly` down the columns
/// of every two rows whose indices differ in that bit alone.
pub(crate) fn butterflies<T: Copy>(
    values: &mut [T],
    width: usize,
    butterfly: impl Fn(T, T) -> (T, T),
) {
    Butterflies { values, width, butterfly }.run_fastest();
}

struct Butterflies<'a, T, F> {
    values: &'a mut [T],
    width: usize,
    butterfly: F,
}

impl<T: Copy, F: Fn(T, T) -> (T, T)> Kernel for Butterflies<'_, T, F> {
    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Butterflies { values, width, butterfly } = self;
        let row_bytes = (width * std::mem::size_of::<T>()).max(1);
        let chunk = (width * (CHUNK_BYTES / row_bytes).next_power_of_two()).min(values.len());
        // Depth first: a piece is joined after its last chunk.
        for end in (chunk..=values.len()).step_by(chunk) {
            let mut half = width;
            while end % (2 * half) == 0 {
                let pieces = &mut values[end - chunk.max(2 * half)..end];
                // Short pieces become vector code only where their length is a constant.
                match half {
                    1 => pass(pieces, 1, &butterfly),
                    2 => pass(pieces, 2, &butterfly),
                    4 => pass(pieces, 4, &butterfly),
                    8 => pass(pieces, 8, &butterfly),
                    _ => pass(pieces, half, &butterfly),
                }
                half *= 2;
            }
        }
    }
}

#[inline(always)]
fn pass<T: Copy>(pieces: &mut [T], half: usize, butterfly: impl Fn(T, T) -> (T, T)) {
    for piece in pieces.chunks_exact_mut(2 * half) {
        let (lows, highs) = piece.split_at_mut(half);
        for (low, high) in lows.iter_mut().zip(highs) {
            let (new_low, new_high) = butterfly(*low, *high);
            *low = new_low;
            *high = new_high;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::lanes::LANES;
    use super::*;
    use crate::random::Rng;

    #[test]
    fn both_paths_agree_with_whole_passes() {
        let mut rng = Rng::new(1);
        let butterfly = |x: u64, y: u64| (x.rotate_left(1) ^ y, x.wrapping_sub(y));
        for (width, bits) in [(1, 0), (1, 13), (24, 10), (5000, 2)] {
            let mut expected = Vec::from_iter((0..width << bits).map(|_| rng.next_u64()));
            let [mut fastest, mut portable] = [(); 2].map(|_| expected.clone());
            (0..bits).for_each(|bit| pass(&mut expected, width << bit, butterfly));
            butterflies(&mut fastest, width, butterfly);
            Butterflies { values: &mut portable, width, butterfly }.run::<[u32; LANES]>();
            assert!(fastest == expected && portable == expected);
        }
    }
}
