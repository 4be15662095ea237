use crate::random::Rng;

/// A random key for each value in each place. A state's hash is the xor of its keys, so a move
/// updates it in O(1). Two different states have one hash with probability 2^-64.
///
/// ```
/// # use goishi::contest::*;
/// let keys = Zobrist::new(3, 2);
/// let moved = keys.hash([0, 1, 0]) ^ keys.change(2, 0, 1);
/// assert_eq!(moved, keys.hash([0, 1, 1]));
/// ```
#[derive(Clone, Debug)]
pub struct Zobrist {
    keys: Vec<u64>,
    values: usize,
}

impl Zobrist {
    /// The keys for the values `0..values` in the places `0..places`, the same on every run.
    pub fn new(places: usize, values: usize) -> Self {
        let mut rng = Rng::new(0x5eed);
        Zobrist { keys: (0..places * values).map(|_| rng.next_u64()).collect(), values }
    }

    /// The key of `value` in `place`. Panics if either is out of range.
    #[inline]
    #[track_caller]
    pub fn key(&self, place: usize, value: usize) -> u64 {
        assert!(value < self.values, "the value is out of range");
        self.keys[place * self.values + value]
    }

    /// What to xor a hash with when `place` goes from `old` to `new`.
    #[inline]
    #[track_caller]
    pub fn change(&self, place: usize, old: usize, new: usize) -> u64 {
        self.key(place, old) ^ self.key(place, new)
    }

    /// The hash of the state with these values in the places from 0 on.
    #[track_caller]
    pub fn hash(&self, values: impl IntoIterator<Item = usize>) -> u64 {
        let mut hash = 0;
        for (place, value) in values.into_iter().enumerate() {
            hash ^= self.key(place, value);
        }
        hash
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn all_states_of_a_small_board_differ() {
        let keys = super::Zobrist::new(7, 3);
        let hash = |state: usize| keys.hash((0..7).map(|place| state / 3usize.pow(place) % 3));
        assert_eq!((0..2187).map(hash).collect::<std::collections::HashSet<_>>().len(), 2187);
    }
}
