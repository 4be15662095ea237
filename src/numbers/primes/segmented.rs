//! A sieve of Eratosthenes, one segment at a time. A byte stands for thirty numbers, with a bit for
//! each of the eight that 2, 3 and 5 do not divide. So a prime p clears eight bits in every p
//! bytes.

use std::convert::TryInto;
use std::ops::{Bound, RangeBounds};

use super::sieve::Sieve;
use crate::numbers::integer::{Integer, from_word, to_word};
use crate::numbers::isqrt;

const RESIDUES: [u8; 8] = [1, 7, 11, 13, 17, 19, 23, 29];
/// So many bytes stay within the first-level cache.
const SEGMENT: usize = 32 << 10;

/// The primes in `range`, in order. For n numbers up to m, it takes O(n log log m + sqrt(m)) time
/// and O(sqrt(m)) memory. Panics unless the range ends below 2^50.
///
/// ```
/// # use goishi::contest::*;
/// assert!(primes_in(..=11).eq([2, 3, 5, 7, 11]));
/// let start = 10u64.pow(10);
/// assert!(primes_in(start..start + 40).eq([start + 19, start + 33]));
/// ```
#[track_caller]
pub fn primes_in<T: Integer>(range: impl RangeBounds<T>) -> impl Iterator<Item = T> {
    let size = |n: T| n.max(T::ZERO).magnitude();
    let start = match range.start_bound() {
        Bound::Included(&start) => size(start),
        Bound::Excluded(&before) => size(before).saturating_add(1),
        Bound::Unbounded => 0,
    };
    let last = match range.end_bound() {
        Bound::Included(&last) => size(last),
        Bound::Excluded(&end) => size(end).saturating_sub(1),
        Bound::Unbounded => size(T::MAX),
    };
    let last = to_word("last number", last, 0, 50);
    let start = start.min((last + 1).into()) as u64;
    // The sieving primes clear their own bits, so they come from the list.
    let root = isqrt(last).max(5);
    let small: Vec<u64> = Sieve::new(root as usize).primes().iter().map(|&p| p as u64).collect();
    let large = Segments::new(&small[3..], start.max(root + 1), last);
    let primes = small.into_iter().chain(large);
    primes.skip_while(move |&p| p < start).take_while(move |&p| p <= last).map(from_word)
}

struct Segments {
    /// Each prime, and for each bit the first byte of the next segment where it is to be cleared.
    multiples: Vec<(u32, [u32; 8])>,
    bytes: Vec<u8>,
    /// How many of them have been read.
    at: usize,
    /// The primes that remain of the last eight bytes read, and the number after those bytes.
    word: u64,
    end: u64,
    last: u64,
}

impl Segments {
    /// The numbers that no prime divides, from a little before `start`, but never 1, to a little
    /// after `last`.
    fn new(primes: &[u64], start: u64, last: u64) -> Self {
        let first_byte = start / 30;
        let first_multiples = |&prime: &u64| {
            let mut places = [0; 8];
            let least = (30 * first_byte + prime - 1) / prime;
            for multiple in (least..least + 30).map(|k| k * prime) {
                if let Some(bit) = RESIDUES.iter().position(|&r| u64::from(r) == multiple % 30) {
                    places[bit] = (multiple / 30 - first_byte) as u32;
                }
            }
            (prime as u32, places)
        };
        // A segment visits every prime, so it is at least as long as that takes.
        let words = (SEGMENT / 8).max(primes.len()) as u64;
        let len = 8 * words.min(last.saturating_sub(start) / 240 + 2) as usize;
        let multiples = primes.iter().map(first_multiples).collect();
        Segments { multiples, bytes: vec![0; len], at: len, word: 0, end: 30 * first_byte, last }
    }

    fn sieve(&mut self) {
        self.bytes.fill(u8::MAX);
        self.bytes[0] -= u8::from(self.end == 0);
        for (prime, places) in &mut self.multiples {
            let mut periods = self.bytes.chunks_exact_mut(*prime as usize);
            let offsets = *places;
            for period in &mut periods {
                for (bit, &place) in offsets.iter().enumerate() {
                    period[place as usize] &= !(1 << bit);
                }
            }
            let rest = periods.into_remainder();
            let len = rest.len() as u32;
            let mut spare = 0;
            for (bit, place) in places.iter_mut().enumerate() {
                // A spare byte, since a branch would be mispredicted half of the time.
                *rest.get_mut(*place as usize).unwrap_or(&mut spare) &= !(1 << bit);
                *place = *place + if *place < len { *prime } else { 0 } - len;
            }
        }
        self.at = 0;
    }
}

impl Iterator for Segments {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        while self.word == 0 {
            if self.end > self.last {
                return None;
            }
            if self.at == self.bytes.len() {
                self.sieve();
            }
            self.word = u64::from_le_bytes(self.bytes[self.at..self.at + 8].try_into().ok()?);
            self.at += 8;
            self.end += 240;
        }
        let bit = self.word.trailing_zeros();
        self.word &= self.word - 1;
        Some(self.end - 240 + u64::from(bit / 8 * 30) + u64::from(RESIDUES[bit as usize % 8]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::is_prime;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn ranges_match_the_primality_test() {
        let mut rng = Rng::new(1);
        for round in 0..100 {
            let size = if round % 100 == 0 { 1 << 30 } else { 1 << (round % 14) };
            let start = rng.below(size) as i64 - 3;
            let end = start + rng.below(size.min(600)) as i64 - 1;
            assert!(primes_in(start..end).eq((start..end).filter(|&n| is_prime(n))));
            assert!(primes_in(start..=end).eq((start..=end).filter(|&n| is_prime(n))));
        }
        assert!(primes_in(240u8..).eq([241, 251]));
        // OEIS A007053. The range takes three segments.
        assert_eq!(primes_in(..1 << 21).count(), 155_611);
        assert_panics("is not in 0..2^50", || primes_in(0u64..).count());
    }
}
