//! Indices that the input counts from 1.

use super::{Io, Readable};
use crate::io::{Printable, Printer};
use std::convert::{TryFrom, TryInto};
use std::num::{NonZeroUsize, ParseIntError, TryFromIntError};
use std::str::FromStr;

/// An index that counts from 0 in the program, and from 1 in the input and the output. Reading a 0
/// panics.
///
/// ```
/// # use goishi::contest::*;
/// let mut io = Io::from_reader("1 3 50".as_bytes());
/// let (Usize1(u), Usize1(v), weight): (_, _, i64) = io.read();
/// assert_eq!((u, v, weight), (0, 2, 50));
/// io.println(Usize1(v)); // 3
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Usize1(pub usize);

impl Readable for Usize1 {
    #[inline(always)]
    fn read_from(io: &mut Io) -> Self {
        Usize1(io.integer::<OneBasedIndex>().0)
    }
}

impl FromStr for Usize1 {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Usize1(text.parse::<OneBasedIndex>()?.0))
    }
}

impl Printable for Usize1 {
    fn print_to(&self, out: &mut Printer) {
        (self.0 + 1).print_to(out);
    }
}

impl Io {
    /// A one-based index, made zero-based. Panics on 0.
    #[track_caller]
    pub fn read_index(&mut self) -> usize {
        self.integer::<OneBasedIndex>().0
    }

    /// The next `len` one-based indices, made zero-based.
    #[track_caller]
    pub fn read_indices(&mut self, len: usize) -> Vec<usize> {
        let mut indices = Vec::new();
        for _ in 0..len {
            indices.push(self.read_index());
        }
        indices
    }
}

/// Its name is what a complaint says was expected.
struct OneBasedIndex(usize);

impl TryFrom<i128> for OneBasedIndex {
    type Error = TryFromIntError;

    fn try_from(number: i128) -> Result<Self, Self::Error> {
        (number - 1).try_into().map(OneBasedIndex)
    }
}

impl FromStr for OneBasedIndex {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(OneBasedIndex(text.parse::<NonZeroUsize>()?.get() - 1))
    }
}
