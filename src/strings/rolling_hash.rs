use crate::structures::FastHasher;
use crate::structures::bounds::check_range;
use std::hash::{Hash, Hasher};
use std::ops::{Add, RangeBounds};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const PRIME: u64 = (1 << 61) - 1;

/// Polynomial hashes of the substrings of a text, modulo 2⁶¹ − 1, each in O(1) after O(n).
///
/// The base is drawn at random once a run, so no test can be built against it, and hashes from
/// different texts with one type of letter can be compared. Two different strings of n letters
/// collide with a probability of about n / 2⁶¹.
///
/// ```
/// # use goishi::contest::*;
/// let text = RollingHash::new("abracadabra");
/// assert_eq!(text.get(..4), text.get(7..));
/// assert_eq!(text.get(4..6) + text.get(1..2), RollingHash::new("cab").get(..));
/// ```
#[derive(Clone, Debug)]
pub struct RollingHash {
    prefixes: Vec<StringHash>,
}

/// The hash of one string. `+` concatenates in O(1). Its order is arbitrary, and serves to sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StringHash {
    value: u64,
    // The base to the power of the length.
    power: u64,
}

impl RollingHash {
    /// Prepares `text`.
    pub fn new<T: Hash>(text: impl AsRef<[T]>) -> Self {
        let base = base();
        let mut prefixes = vec![StringHash::default(); text.as_ref().len() + 1];
        for (i, letter) in text.as_ref().iter().enumerate() {
            let mut hasher = FastHasher { state: base, factor: base << 3 | 1 };
            letter.hash(&mut hasher);
            prefixes[i + 1] = prefixes[i] + StringHash { value: hasher.finish() >> 4, power: base };
        }
        RollingHash { prefixes }
    }

    /// The number of letters. O(1).
    pub fn len(&self) -> usize {
        self.prefixes.len() - 1
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The hash of the letters in `range`. Panics if it is out of bounds.
    #[track_caller]
    pub fn get(&self, range: impl RangeBounds<usize>) -> StringHash {
        let (start, end) = check_range(range, self.len());
        let power = self.prefixes[end - start].power;
        let value = mul_add(PRIME - self.prefixes[start].value, power, self.prefixes[end].value);
        StringHash { value, power }
    }
}

/// The hash of the empty string.
impl Default for StringHash {
    fn default() -> Self {
        StringHash { value: 0, power: 1 }
    }
}

impl Add for StringHash {
    type Output = Self;

    fn add(self, right: Self) -> Self {
        let value = mul_add(self.value, right.power, right.value);
        StringHash { value, power: mul_add(self.power, right.power, 0) }
    }
}

/// `a * b + c` modulo the prime, for `a` up to it and the others below it.
fn mul_add(a: u64, b: u64, c: u64) -> u64 {
    let wide = a as u128 * b as u128 + c as u128;
    let sum = (wide >> 61) as u64 + (wide as u64 & PRIME);
    sum.min(sum.wrapping_sub(PRIME))
}

fn base() -> u64 {
    static BASE: AtomicU64 = AtomicU64::new(0);
    if BASE.load(Relaxed) == 0 {
        let drawn = FastHasher::default().state % (PRIME - 2) + 2;
        let _ = BASE.compare_exchange(0, drawn, Relaxed, Relaxed);
    }
    BASE.load(Relaxed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use crate::structures::bounds::any_range;
    use std::collections::BTreeMap;

    #[test]
    fn hashes_are_equal_just_when_strings_are() {
        let mut rng = Rng::new(1);
        let (mut by_hash, mut by_text) = (BTreeMap::new(), BTreeMap::new());
        for text in crate::strings::sample_texts() {
            let hashes = RollingHash::new(&text);
            let [a, b] = [0; 2].map(|_| any_range(&mut rng, text.len()));
            let joined = [&text[a.clone()], &text[b.clone()]].concat();
            for (hash, text) in [(hashes.get(a) + hashes.get(b), joined), (hashes.get(..), text)] {
                assert_eq!(*by_hash.entry(hash).or_insert(text.clone()), text);
                assert_eq!(*by_text.entry(text).or_insert(hash), hash);
            }
        }
    }

    #[test]
    fn tells_apart_what_defeats_simpler_hashes() {
        let thue_morse = |flip| Vec::from_iter((0..4096u32).map(|i| i.count_ones() % 2 == flip));
        assert_ne!(
            RollingHash::new(thue_morse(0)).get(..),
            RollingHash::new(thue_morse(1)).get(..)
        );
        assert_ne!(RollingHash::new([0]).get(..), RollingHash::new([0, 0]).get(..));
        assert_ne!(RollingHash::new([0, PRIME]).get(..), RollingHash::new([PRIME, 0]).get(..));
    }

    #[test]
    fn reduces_the_largest_operands() {
        assert_eq!(mul_add(PRIME, PRIME - 1, PRIME - 1), PRIME - 1);
        assert_eq!(mul_add(PRIME - 1, PRIME - 1, PRIME - 1), 0);
    }

    #[test]
    fn refuses_a_range_out_of_bounds() {
        assert_panics("range 1..3", || RollingHash::new("ab").get(1..3));
    }
}
