use std::collections::hash_map::RandomState;
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, Hasher};

/// A `HashMap` with a [`FastHasher`]. An operation takes expected O(1) on any keys that were
/// chosen before the run. The order of iteration differs from run to run.
///
/// ```
/// # use goishi::contest::*;
/// let mut counts = FastMap::new();
/// for word in "to be or not to be".split(' ') {
///     *counts.entry(word).or_insert(0) += 1;
/// }
/// assert_eq!(counts["be"], 2);
/// ```
pub type FastMap<K, V> = HashMap<K, V, FastHasher>;

/// A `HashSet` on the terms of [`FastMap`].
pub type FastSet<K> = HashSet<K, FastHasher>;

/// Gives [`FastMap`] and [`FastSet`] the `new` that std has only for its own hasher. The
/// impls do not name [`FastHasher`], lest it follow the trait into a bundle.
pub trait NewTable: Default {
    /// An empty table.
    fn new() -> Self {
        Self::default()
    }
}

impl<K, V, S: Default> NewTable for HashMap<K, V, S> {}

impl<K, S: Default> NewTable for HashSet<K, S> {}

/// One multiplication for each word and one to finish. Every `default()` draws random keys, so a
/// test cannot be built to collide. It is not cryptographic.
#[derive(Clone, Debug)]
pub struct FastHasher {
    pub(crate) state: u64,
    pub(crate) factor: u64,
}

fn folded_product(a: u64, b: u64) -> u64 {
    let product = a as u128 * b as u128;
    product as u64 ^ (product >> 64) as u64
}

impl Default for FastHasher {
    fn default() -> Self {
        let key = || RandomState::new().build_hasher().finish();
        FastHasher { state: key(), factor: key() | 1 }
    }
}

impl BuildHasher for FastHasher {
    type Hasher = Self;

    fn build_hasher(&self) -> Self {
        self.clone()
    }
}

impl Hasher for FastHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let mut words = bytes.chunks_exact(8);
        for word in &mut words {
            self.write_u64(u64::from_le_bytes(std::convert::TryInto::try_into(word).unwrap()));
        }
        // The leading 1 tells "a" from "\0a".
        self.write_u64(words.remainder().iter().fold(1, |word, &byte| word << 8 | byte as u64));
    }

    fn write_u32(&mut self, word: u32) {
        self.write_u64(word as u64);
    }

    fn write_u64(&mut self, word: u64) {
        self.state = folded_product(self.state ^ word, self.factor);
    }

    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    fn finish(&self) -> u64 {
        folded_product(self.state, 0x9e37_79b9_7f4a_7c15)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;
    use std::collections::BTreeMap;
    use std::hash::Hash;

    #[test]
    fn agrees_with_a_tree_map() {
        let mut rng = Rng::new(1);
        let (mut map, mut tree) = (FastMap::default(), BTreeMap::new());
        for value in 0..3000 {
            let key = (rng.below(9) as i32, "ab".repeat(rng.below(9)));
            match rng.below(2) {
                0 => assert_eq!(map.remove(&key), tree.remove(&key)),
                _ => assert_eq!(map.insert(key.clone(), value), tree.insert(key, value)),
            }
        }
    }

    /// The standard table takes the slot from the low bits and a tag from the high ones.
    fn spreads<K: Hash>(rng: &mut Rng, key: impl Fn(u64) -> K) {
        let hasher = FastHasher { state: rng.next_u64(), factor: rng.next_u64() | 1 };
        let (mut low, mut high) = ([0; 1024], [0; 1024]);
        for i in 0..1024 {
            let hash = hasher.hash_one(key(i));
            low[hash as usize % 1024] += 1;
            high[(hash >> 54) as usize] += 1;
        }
        assert!(low.iter().chain(&high).all(|&count| count < 12));
    }

    #[test]
    fn patterned_keys_spread_over_the_table() {
        let rng = &mut Rng::new(1);
        for shift in 0..=54 {
            spreads(rng, |i| i << shift);
            spreads(rng, |i| ((i / 32) << shift, (i % 32) << shift));
            spreads(rng, |i| u128::from(i) << (2 * shift));
        }
        // Multiples of the table sizes of C++, and keys that undo a fixed multiplier.
        for stride in [107_897, 126_271, 0xf1de_83e1_9937_733d] {
            spreads(rng, |i| i.wrapping_mul(stride));
        }
        spreads(rng, |i| "\0".repeat(i as usize));
        spreads(rng, |i| i as u16);
    }

    #[test]
    fn every_map_has_keys_of_its_own() {
        assert_ne!(FastHasher::default().hash_one(0), FastHasher::default().hash_one(0));
    }
}
