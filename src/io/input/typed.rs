//! Reads that the wanted type directs.

mod index;

pub use self::index::Usize1;
use super::{Io, parse};
use std::convert::{TryFrom, TryInto};

/// A type that [`Io::read`] can read: integers, finite floats, `char` (the next one that is not
/// white space), a word as `String`, `Vec<u8>` or `Vec<char>`, and tuples and arrays of these.
///
/// ```
/// # use goishi::contest::*;
/// struct Point(i64, i64);
/// impl Readable for Point {
///     fn read_from(io: &mut Io) -> Self {
///         Point(io.read(), io.read())
///     }
/// }
/// let Point(x, y) = Io::from_reader("3 -4".as_bytes()).read();
/// assert_eq!((x, y), (3, -4));
/// ```
pub trait Readable {
    /// Reads one value.
    #[track_caller]
    fn read_from(io: &mut Io) -> Self;
}

/// Implements `Readable` for each of the types, by one body.
macro_rules! readable {
    ($($t:ty),+ => |$io:ident| $body:expr) => {$(
        impl Readable for $t {
            #[inline(always)]
            fn read_from($io: &mut Io) -> Self { $body }
        }
    )+};
}
readable!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize => |io| io.integer());
readable!(f32, f64 => |io| io.word(usize::MAX, |w| parse(w).filter(|x: &Self| x.is_finite())));
readable!(String => |io| io.word(usize::MAX, parse));
readable!(Vec<u8> => |io| io.word(usize::MAX, |w| Some(w.to_vec())));
readable!(Vec<char> => |io| io.read::<String>().chars().collect());
readable!(char => |io| {
    io.token(1);
    let len = io.peek(0).map_or(0, u8::leading_ones).max(1);
    io.word(len as usize, parse)
});

macro_rules! tuples {
    ($(($($t:ident)+))+) => {$(
        impl<$($t: Readable),+> Readable for ($($t),+) {
            #[inline(always)]
            fn read_from(io: &mut Io) -> Self { ($(io.read::<$t>()),+) }
        }
    )+};
}
tuples!((A B) (A B C) (A B C D) (A B C D E) (A B C D E F));

impl<T: Readable, const N: usize> Readable for [T; N] {
    /// It reads in a loop, since a closure would hide the caller's line.
    fn read_from(io: &mut Io) -> Self {
        let mut values = [(); N].map(|_| None);
        for value in &mut values {
            *value = Some(io.read());
        }
        values.map(Option::unwrap)
    }
}

impl Io {
    /// The next value. Panics if the input ends or holds something else.
    #[inline(always)]
    #[track_caller]
    pub fn read<T: Readable>(&mut self) -> T {
        T::read_from(self)
    }

    /// Consumes up to `limit` bytes of the next token as a value, or says what is wrong with them.
    #[cold]
    #[track_caller]
    fn word<T>(&mut self, limit: usize, convert: fn(&[u8]) -> Option<T>) -> T {
        let len = self.token(limit);
        match convert(&self.buffer[self.at..][..len]) {
            Some(value) if len > 0 => {
                self.at += len;
                value
            }
            _ => panic!("{}", self.complaint(std::any::type_name::<T>(), len)),
        }
    }

    /// Parses in place a sign, a run of digits (two for a type of 128 bits) and a space. Whatever
    /// is unusual, or too near the buffer's edge for all that, goes to `str::parse`.
    #[inline(always)]
    #[track_caller]
    fn integer<T: TryFrom<i128> + std::str::FromStr>(&mut self) -> T {
        if let Some(0..=b' ') = self.buffer.get(self.at) {
            self.token(1);
        }
        if let Some(text) = self.buffer.get(self.at..self.at + 2 * MAX_DIGITS + 2) {
            let minus = text[0] == b'-' && T::try_from(-1).is_ok();
            let (mut n, len) = leading_digits(&text[minus as usize..]);
            let mut end = minus as usize + len;
            if std::mem::size_of::<T>() > 8 && len == MAX_DIGITS {
                let (low, len) = leading_digits(&text[end..]);
                n = n * 10u64.pow(len as u32) as i128 + low;
                end += len;
            }
            match (T::try_from(if minus { -n } else { n }), text[end]) {
                (Ok(value), after) if len > 0 && after.is_ascii_whitespace() => {
                    self.at += end;
                    self.step(after);
                    return value;
                }
                _ => {}
            }
        }
        self.word(usize::MAX, parse)
    }
}

/// So many digits always fit a `u64`.
const MAX_DIGITS: usize = 19;

/// The value and the count of the digits that `text` starts with, up to `MAX_DIGITS` of them.
///
/// It takes eight bytes at once while all are digits. Flipping the bits of `'0'`, 0x30, leaves each
/// digit's value, and adding 127 - 9 sets the top bit of any other byte. Three multiplications then
/// join the digits into pairs, fours and one number.
#[inline(always)]
fn leading_digits(text: &[u8]) -> (i128, usize) {
    const ONES: u64 = u64::MAX / 255;
    let mut n = 0;
    let mut len = 0;
    while len + 8 <= MAX_DIGITS {
        let digits = u64::from_le_bytes(text[len..len + 8].try_into().unwrap()) ^ (ONES * 0x30);
        if (digits.wrapping_add(ONES * (127 - 9)) | digits) & (ONES << 7) != 0 {
            break;
        }
        let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0xff00ff00ff00ff;
        let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0xffff0000ffff;
        n = n * 100_000_000 + (fours.wrapping_mul(10_000 << 32 | 1) >> 32);
        len += 8;
    }
    while len < MAX_DIGITS && text[len].is_ascii_digit() {
        n = n * 10 + (text[len] - b'0') as u64;
        len += 1;
    }
    (n as i128, len)
}
