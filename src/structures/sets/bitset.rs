use crate::structures::bounds::check_index;
use std::borrow::Borrow;
use std::fmt::{self, Debug};
use std::iter::FromIterator;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

/// A fixed number of bits. `get` and `set` take O(1), and panic on an index out of range. The
/// operators `&`, `|`, `^`, their assigning forms, `!`, `<<` and `>>` take O(n / 64), and panic on
/// sets of different lengths. A shift drops the bits that leave the set.
///
/// ```
/// # use goishi::contest::*;
/// let mut sums = BitSet::new(10);
/// sums.set(0, true);
/// for weight in [3, 4, 5] {
///     sums |= &sums << weight;
/// }
/// assert_eq!(sums.ones().collect::<Vec<_>>(), [0, 3, 4, 5, 7, 8, 9]);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BitSet {
    len: usize,
    // The bits from `len` on are zero, and there is at least one of them.
    words: Vec<u64>,
}

impl BitSet {
    /// `len` bits that are all zero.
    pub fn new(len: usize) -> Self {
        BitSet { len, words: vec![0; len / 64 + 1] }
    }

    /// The number of bits, ones or not. O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The bit at `index`.
    #[track_caller]
    pub fn get(&self, index: usize) -> bool {
        check_index(index, self.len);
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    /// Replaces the bit at `index`.
    #[track_caller]
    pub fn set(&mut self, index: usize, bit: bool) {
        self.words[index / 64] ^= ((self.get(index) != bit) as u64) << (index % 64);
    }

    /// The number of ones. O(n / 64).
    pub fn count_ones(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The indices of the ones, ascending. O(n / 64) in all, and O(1) for each.
    pub fn ones(&self) -> impl Iterator<Item = usize> + '_ {
        self.words.iter().enumerate().flat_map(|(i, &(mut word))| {
            std::iter::from_fn(move || {
                let bit = (word != 0).then(|| word.trailing_zeros())?;
                word &= word - 1;
                Some(64 * i + bit as usize)
            })
        })
    }

    fn trimmed(mut self) -> Self {
        self.words[self.len / 64] &= (1 << (self.len % 64)) - 1;
        self
    }
}

impl FromIterator<bool> for BitSet {
    fn from_iter<I: IntoIterator<Item = bool>>(bits: I) -> Self {
        let mut set = BitSet::new(0);
        for bit in bits {
            set.words[set.len / 64] |= (bit as u64) << (set.len % 64);
            set.len += 1;
            set.words.resize(set.len / 64 + 1, 0);
        }
        set
    }
}

/// Shows the indices of the ones.
impl Debug for BitSet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_set().entries((0..self.len).filter(|&index| self.get(index))).finish()
    }
}

macro_rules! bitwise {
    ($($op:ident $method:ident $assign:ident $assign_method:ident),+) => {$(
        impl<B: Borrow<BitSet>> $assign<B> for BitSet {
            #[track_caller]
            fn $assign_method(&mut self, other: B) {
                let other = other.borrow();
                assert!(self.len == other.len, "the sets have {} and {} bits", self.len, other.len);
                self.words.iter_mut().zip(&other.words).for_each(|(a, b)| a.$assign_method(b));
            }
        }

        impl<B: Borrow<BitSet>> $op<B> for &BitSet {
            type Output = BitSet;

            #[track_caller]
            fn $method(self, other: B) -> BitSet {
                let mut result = self.clone();
                result.$assign_method(other);
                result
            }
        }
    )+};
}
bitwise!(
    BitAnd bitand BitAndAssign bitand_assign,
    BitOr bitor BitOrAssign bitor_assign,
    BitXor bitxor BitXorAssign bitxor_assign
);

impl Not for &BitSet {
    type Output = BitSet;

    fn not(self) -> BitSet {
        BitSet { len: self.len, words: self.words.iter().map(|word| !word).collect() }.trimmed()
    }
}

impl Shl<usize> for &BitSet {
    type Output = BitSet;

    fn shl(self, by: usize) -> BitSet {
        let mut result = BitSet::new(self.len);
        let bits = by % 64;
        if by < self.len {
            result.words[by / 64] = self.words[0] << bits;
            for (word, pair) in result.words[by / 64 + 1..].iter_mut().zip(self.words.windows(2)) {
                *word = pair[1] << bits | pair[0] >> 1 >> (63 - bits);
            }
        }
        result.trimmed()
    }
}

impl Shr<usize> for &BitSet {
    type Output = BitSet;

    fn shr(self, by: usize) -> BitSet {
        let mut result = BitSet::new(self.len);
        let bits = by % 64;
        if by < self.len {
            result.words[self.len / 64 - by / 64] = self.words[self.len / 64] >> bits;
            for (word, pair) in result.words.iter_mut().zip(self.words[by / 64..].windows(2)) {
                *word = pair[0] >> bits | pair[1] << 1 << (63 - bits);
            }
        }
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use std::collections::BTreeSet;

    fn set_of(len: usize, bit: impl Fn(usize) -> bool) -> BitSet {
        let mut set = !&BitSet::new(len);
        (0..len).for_each(|i| set.set(i, bit(i)));
        set
    }

    #[test]
    fn agrees_with_an_array_of_bools() {
        let mut rng = Rng::new(1);
        for len in [0, 1, 63, 64, 65, 127, 128, 200] {
            let [x, y] = [0; 2].map(|_| (0..len).map(|_| rng.below(2) == 0).collect::<Vec<_>>());
            let (a, b) = (set_of(len, |i| x[i]), set_of(len, |i| y[i]));
            assert_eq!(BitSet::from_iter(x.clone()), a);
            assert_eq!(format!("{a:?}"), format!("{:?}", BTreeSet::from_iter(a.ones())));
            assert!((0..len).all(|i| a.get(i) == x[i]));
            assert!(a.ones().eq((0..len).filter(|&i| x[i])));
            assert_eq!(a.count_ones(), a.ones().count());
            assert_eq!(&a & &b, set_of(len, |i| x[i] & y[i]));
            assert_eq!(&a | &b, set_of(len, |i| x[i] | y[i]));
            assert_eq!(&a ^ b, set_of(len, |i| x[i] ^ y[i]));
            assert_eq!(!&a, set_of(len, |i| !x[i]));
            for by in (0..len + 2).chain([usize::MAX]) {
                assert_eq!(&a << by, set_of(len, |i| i >= by && x[i - by]));
                assert_eq!(&a >> by, set_of(len, |i| by < len - i && x[i + by]));
            }
        }
    }

    #[test]
    fn refuses_broken_preconditions() {
        assert_panics("index 3 is outside 0..3", || BitSet::new(3).get(3));
        assert_panics("index 999 is outside 0..3", || BitSet::new(3).set(999, true));
        assert_panics("have 3 and 4 bits", || &BitSet::new(3) | BitSet::new(4));
    }
}
