//! Reads that the wanted type directs.

use super::{Io, parse};
use std::convert::{TryFrom, TryInto};

/// A type that [`Io::read`] can read: integers, finite floats, `char` (the next one that is not
/// white space), a word as `String`, `Vec<u8>` or `Vec<char>`, and tuples and arrays of these.
///
/// ```
/// # use goishi::prelude::*;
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

macro_rules! readable {
    ($(($($t:ident)+))+) => {$(
        impl<$($t: Readable),+> Readable for ($($t),+) {
            #[inline(always)]
            fn read_from(io: &mut Io) -> Self { ($(io.read::<$t>()),+) }
        }
    )+};
    ($($t:ty),+ => |$io:ident| $body:expr) => {$(
        impl Readable for $t {
            #[inline(always)]
            fn read_from($io: &mut Io) -> Self { $body }
        }
    )+};
}
readable!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize => |io| io.integer());
readable!(f32, f64 => |io| io.word(|w| parse(w).filter(|x: &Self| x.is_finite())));
readable!(String => |io| io.word(parse));
readable!(Vec<u8> => |io| io.word(|w| Some(w.to_vec())));
readable!(Vec<char> => |io| io.read::<String>().chars().collect());
readable!(char => |io| io.character());
readable!((A B) (A B C) (A B C D) (A B C D E) (A B C D E F));

impl<T: Readable, const N: usize> Readable for [T; N] {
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

    #[cold]
    #[track_caller]
    fn word<T>(&mut self, convert: fn(&[u8]) -> Option<T>) -> T {
        let len = self.token(!0);
        or_panic(self.accept(len, convert))
    }

    #[track_caller]
    fn character(&mut self) -> char {
        let mut len = self.token(1);
        if let Some(byte @ 128..=255) = self.peek(0) {
            len = self.token(byte.leading_ones() as usize);
        }
        or_panic(self.accept(len, parse))
    }

    /// Whatever is unusual, or near the buffer's edge, goes to `str::parse`.
    #[inline(always)]
    #[track_caller]
    pub(super) fn integer<T: TryFrom<i128> + std::str::FromStr>(&mut self) -> T {
        if self.buffer.get(self.at).map_or(false, |&byte| byte <= b' ') {
            self.token(0);
        }
        if let Some(text) = self.buffer.get(self.at..self.at + 21) {
            let minus = T::try_from(-1).is_ok() && text[0] == b'-';
            let (n, len) = leading_digits(&text[minus as usize..][..20]);
            let end = minus as usize + len;
            match (T::try_from(if minus { -n } else { n }), text[end]) {
                (Ok(value), after) if len > 0 && after.is_ascii_whitespace() => {
                    self.at += end;
                    self.step(after);
                    return value;
                }
                _ => {}
            }
        }
        self.word(parse)
    }
}

#[track_caller]
fn or_panic<T>(result: Result<T, String>) -> T {
    match result {
        Ok(value) => value,
        Err(message) => panic!("{}", message),
    }
}

/// The value and the count of the digits that `text` starts with, up to 19 of them.
#[inline(always)]
fn leading_digits(text: &[u8]) -> (i128, usize) {
    const ONES: u64 = !0 / 255;
    let (mut n, mut len) = (0, 0);
    while len < 16 {
        let x = u64::from_le_bytes(text[len..len + 8].try_into().unwrap()) ^ (ONES * 48);
        if (x.wrapping_add(ONES * 118) | x) & (ONES * 128) != 0 {
            break;
        }
        // Eight digits at once: pairs, then fours, then all.
        let x = (x.wrapping_mul(10 << 8 | 1) >> 8) & 0xff00ff00ff00ff;
        let x = (x.wrapping_mul(100 << 16 | 1) >> 16) & 0xffff0000ffff;
        n = n * 100000000 + (x.wrapping_mul(10000 << 32 | 1) >> 32);
        len += 8;
    }
    while len < 19 && text[len].is_ascii_digit() {
        n = n * 10 + (text[len] - 48) as u64;
        len += 1;
    }
    (n as i128, len)
}
