//! Text that is indexed by byte.

use super::{Io, Printable, Printer, Readable};
use std::fmt;
use std::iter::FromIterator;
use std::ops::{self, Deref, DerefMut, Index, IndexMut};

/// A `Vec<u8>` that reads, slices, compares, joins with `+` and prints as text. It has all the
/// methods of a vector.
///
/// ```
/// # use goishi::contest::*;
/// let mut io = Io::from_reader("banana".as_bytes());
/// let mut word: Bytes = io.read();
/// word[0] = b'B';
/// word[1..].sort();
/// assert!(word[..3] == "Baa" && word.len() == 6);
/// output!(io, word[3..], word.iter().rev().collect::<Bytes>()); // ann nnaaaB
/// ```
#[derive(Clone, Default, Eq, PartialOrd, Ord, Hash)]
pub struct Bytes(pub Vec<u8>);

/// A range of [`Bytes`], as `str` is of `String`. It has all the methods of a slice.
#[derive(Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct ByteStr(pub [u8]);

impl Bytes {
    /// The empty text.
    pub fn new() -> Self {
        Bytes(Vec::new())
    }
}

impl ByteStr {
    /// Any bytes as text.
    pub fn new(bytes: &[u8]) -> &Self {
        // SAFETY: `ByteStr` is a transparent `[u8]`. Safe Rust cannot make a reference to one.
        unsafe { &*(bytes as *const [u8] as *const ByteStr) }
    }

    fn new_mut(bytes: &mut [u8]) -> &mut Self {
        // SAFETY: as in `new`.
        unsafe { &mut *(bytes as *mut [u8] as *mut ByteStr) }
    }
}

macro_rules! index_by_ranges {
    ($text:ty: $($range:ty),+) => {$(
        impl Index<$range> for $text {
            type Output = ByteStr;
            fn index(&self, range: $range) -> &ByteStr { ByteStr::new(&self.0[range]) }
        }
        impl IndexMut<$range> for $text {
            fn index_mut(&mut self, range: $range) -> &mut ByteStr {
                ByteStr::new_mut(&mut self.0[range])
            }
        }
    )+};
}

/// What the owned text and the borrowed one share.
macro_rules! text {
    ($($text:ty => $inner:ty),+) => {$(
        impl Deref for $text {
            type Target = $inner;
            fn deref(&self) -> &$inner { &self.0 }
        }
        impl DerefMut for $text {
            fn deref_mut(&mut self) -> &mut $inner { &mut self.0 }
        }
        impl AsRef<[u8]> for $text {
            fn as_ref(&self) -> &[u8] { &self.0 }
        }
        impl Index<usize> for $text {
            type Output = u8;
            fn index(&self, i: usize) -> &u8 { &self.0[i] }
        }
        impl IndexMut<usize> for $text {
            fn index_mut(&mut self, i: usize) -> &mut u8 { &mut self.0[i] }
        }
        index_by_ranges!($text: ops::Range<usize>, ops::RangeInclusive<usize>, ops::RangeFull);
        index_by_ranges!($text: ops::RangeTo<usize>, ops::RangeToInclusive<usize>);
        index_by_ranges!($text: ops::RangeFrom<usize>);
        impl<T: AsRef<[u8]> + ?Sized> PartialEq<T> for $text {
            fn eq(&self, other: &T) -> bool { self.0[..] == *other.as_ref() }
        }
        impl<'a> IntoIterator for &'a $text {
            type Item = &'a u8;
            type IntoIter = std::slice::Iter<'a, u8>;
            fn into_iter(self) -> Self::IntoIter { self.0.iter() }
        }
        impl<'a> IntoIterator for &'a mut $text {
            type Item = &'a mut u8;
            type IntoIter = std::slice::IterMut<'a, u8>;
            fn into_iter(self) -> Self::IntoIter { self.0.iter_mut() }
        }
        impl Printable for $text {
            fn print_to(&self, out: &mut Printer) { out.put(&self.0) }
        }
        impl fmt::Display for $text {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.pad(&String::from_utf8_lossy(self))
            }
        }
        impl fmt::Debug for $text {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write!(f, "{:?}", self.to_string())
            }
        }
    )+};
}
text!(Bytes => Vec<u8>, ByteStr => [u8]);

impl<T: AsRef<[u8]>> ops::AddAssign<T> for Bytes {
    fn add_assign(&mut self, text: T) {
        self.0.extend_from_slice(text.as_ref());
    }
}

impl<T: AsRef<[u8]>> ops::Add<T> for Bytes {
    type Output = Bytes;

    fn add(mut self, text: T) -> Bytes {
        self += text;
        self
    }
}

impl Readable for Bytes {
    fn read_from(io: &mut Io) -> Self {
        Bytes(io.read())
    }
}

impl std::str::FromStr for Bytes {
    type Err = std::convert::Infallible;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(text.into())
    }
}

impl<T: AsRef<[u8]> + ?Sized> From<&T> for Bytes {
    fn from(text: &T) -> Self {
        Bytes(text.as_ref().to_vec())
    }
}

impl From<Vec<u8>> for Bytes {
    fn from(bytes: Vec<u8>) -> Self {
        Bytes(bytes)
    }
}

impl<T: std::borrow::Borrow<u8>> FromIterator<T> for Bytes {
    fn from_iter<I: IntoIterator<Item = T>>(bytes: I) -> Self {
        Bytes(bytes.into_iter().map(|byte| *byte.borrow()).collect())
    }
}

impl IntoIterator for Bytes {
    type Item = u8;
    type IntoIter = std::vec::IntoIter<u8>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl std::borrow::Borrow<ByteStr> for Bytes {
    fn borrow(&self) -> &ByteStr {
        &self[..]
    }
}

impl ToOwned for ByteStr {
    type Owned = Bytes;

    fn to_owned(&self) -> Bytes {
        self.into()
    }
}

#[cfg(test)]
mod tests {
    use crate::contest::*;
    use crate::io::printed;
    use crate::numbers::testing::assert_panics;

    #[test]
    fn every_range_behaves_as_that_of_a_str() {
        let text = "abaab";
        let word = Bytes::from(text);
        let ranges = || (0..=5).flat_map(|end| (0..=end).map(move |start| start..end));
        let prefixes: HashSet<Bytes> = (0..=5).map(|end| word[..end].to_owned()).collect();
        for a in ranges() {
            let part = &word[a.clone()];
            assert_eq!(printed(|io| io.print(part)), text[a.clone()]);
            assert_eq!(format!("{part:>6} {part:?}"), format!("{0:>6} {0:?}", &text[a.clone()]));
            assert_eq!(prefixes.contains(part), text.starts_with(&text[a.clone()]));
            for b in ranges() {
                assert_eq!(part.cmp(&word[b.clone()]), text[a.clone()].cmp(&text[b.clone()]));
                assert_eq!(*part == word[b.clone()], text[a.clone()] == text[b]);
            }
        }
    }

    #[test]
    fn joins_any_text() {
        let mut word = Bytes::new() + "ab";
        word += word.clone() + b"c";
        for letter in &mut word[1..] {
            letter.make_ascii_uppercase();
        }
        assert_eq!(Bytes::from("x") + &word[..4], "xaBAB");
    }

    #[test]
    fn changes_as_a_vector_does() {
        let mut word: Bytes = Io::from_reader(&b" dc\xffb "[..]).read();
        word.remove(2);
        word.push(b'a');
        word[1..=3][..2].reverse();
        word[0] += 1;
        assert!(word == "ebca" && word == b"ebca" && word[1..] == "bca");
        assert_eq!(z_algorithm(&word[1..]), [3, 0, 0]);
        assert_panics("out of bounds", || word[4]);
        assert_panics("out of range", || word[..5].len());
        assert_eq!(word.into_iter().rev().collect::<Bytes>(), "acbe");
    }
}
