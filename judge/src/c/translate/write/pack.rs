//! Compresses the initial memory into strings, for `unpack` in `runtime.c`.
//!
//! Each byte is guessed to be what last followed the two before it. One bit says whether it is, in
//! the context of the last eight such bits, which learns the stride of a table of numbers. A wrong
//! guess is followed by the byte's own bits. All go through an adaptive range coder, whose digits
//! are the characters that a string can hold without an escape or a trigraph.

const RADIX: u64 = 90;
const LEAST_RANGE: u64 = 1 << 32;
/// Probabilities are in 65,536ths, and move a 32nd of the way at a time.
const PROBABILITY_BITS: u32 = 16;
const ADAPTATION: u32 = 5;
/// Compilers limit the length of a string: C89 promises 509 characters.
const LINE_LENGTH: usize = 500;

struct Encoder {
    /// The lower end of the interval.
    digits: Vec<u8>,
    /// Its width, in units of the last digit.
    range: u64,
    /// For each context, the probability of a 0.
    probabilities: Vec<u64>,
}

impl Encoder {
    fn encode(&mut self, context: usize, bit: bool) {
        while self.range < LEAST_RANGE {
            self.range *= RADIX;
            self.digits.push(0);
        }
        let probability = &mut self.probabilities[context];
        let bound = (self.range >> PROBABILITY_BITS) * *probability;
        if !bit {
            self.range = bound;
            *probability += ((1 << PROBABILITY_BITS) - *probability) >> ADAPTATION;
            return;
        }
        self.range -= bound;
        *probability -= *probability >> ADAPTATION;
        let mut carry = bound;
        for digit in self.digits.iter_mut().rev() {
            if carry == 0 {
                break;
            }
            carry += u64::from(*digit);
            *digit = (carry % RADIX) as u8;
            carry /= RADIX;
        }
    }
}

pub fn pack(image: &[u8]) -> Vec<String> {
    let probabilities = vec![1 << (PROBABILITY_BITS - 1); 5 << 8];
    let mut encoder = Encoder { digits: Vec::new(), range: 1, probabilities };
    let mut guesses = vec![0; 1 << 16];
    let mut recent = 0;
    let mut misses = 0;
    for &byte in image {
        let is_miss = guesses[recent] != byte;
        encoder.encode(misses, is_miss);
        if is_miss {
            let tree = (1 + (misses & 3)) << 8;
            let marked = 1 << 8 | usize::from(byte);
            (0..8)
                .rev()
                .for_each(|bit| encoder.encode(tree + (marked >> (bit + 1)), byte >> bit & 1 == 1));
        }
        guesses[recent] = byte;
        recent = (recent << 8 | usize::from(byte)) & 0xffff;
        misses = (misses << 1 | usize::from(is_miss)) & 0xff;
    }
    let alphabet: Vec<char> = ('#'..='~').filter(|letter| !"?\\".contains(*letter)).collect();
    let line = |digits: &[u8]| digits.iter().map(|&digit| alphabet[usize::from(digit)]).collect();
    encoder.digits.chunks(LINE_LENGTH).map(line).collect()
}
