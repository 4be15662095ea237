use super::input::{Io, parse};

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
pub trait Readable: Sized {
    /// Reads one value.
    #[track_caller]
    fn read_from(io: &mut Io) -> Self;
}

impl Io {
    /// The next value. Panics if the input ends or holds something else.
    #[track_caller]
    pub fn read<T: Readable>(&mut self) -> T {
        T::read_from(self)
    }

    /// The next `len` values.
    #[track_caller]
    pub fn read_vec<T: Readable>(&mut self, len: usize) -> Vec<T> {
        // A wrong length must end in a message about the input, not in a failed allocation.
        let mut values = Vec::with_capacity(len.min(1 << 20));
        for _ in 0..len {
            values.push(self.read());
        }
        values
    }

    /// The next `rows` times `columns` values. Cells of type `char` need no space between them.
    #[track_caller]
    pub fn read_grid<T: Readable>(&mut self, rows: usize, columns: usize) -> Vec<Vec<T>> {
        let mut grid = Vec::new();
        for _ in 0..rows {
            grid.push(self.read_vec(columns));
        }
        grid
    }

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

struct OneBasedIndex(usize);

impl std::convert::TryFrom<i128> for OneBasedIndex {
    type Error = std::num::TryFromIntError;

    fn try_from(number: i128) -> Result<Self, Self::Error> {
        std::convert::TryInto::try_into(number - 1).map(OneBasedIndex)
    }
}

impl std::str::FromStr for OneBasedIndex {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(OneBasedIndex(text.parse::<std::num::NonZeroUsize>()?.get() - 1))
    }
}

macro_rules! readable {
    ($($t:ty),+ => |$io:ident| $body:expr) => {$(
        impl Readable for $t {
            #[inline]
            fn read_from($io: &mut Io) -> Self { $body }
        }
    )+};
    ($a:ident $($t:ident)*) => {
        impl<$a: Readable, $($t: Readable),*> Readable for ($a, $($t),*) {
            #[inline]
            fn read_from(io: &mut Io) -> Self { (io.read(), $(io.read::<$t>()),*) }
        }
        readable!($($t)*);
    };
    () => {};
}

readable!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize => |io| io.integer());
readable!(f32, f64 => |io| io.word(|w| parse(w).filter(|x: &Self| x.is_finite())));
readable!(String => |io| io.word(parse));
readable!(Vec<u8> => |io| io.word(|w| Some(w.to_vec())));
readable!(Vec<char> => |io| io.read::<String>().chars().collect());
readable!(char => |io| {
    let len = io.seek().map_or(0, |byte| byte.leading_ones().max(1) as usize);
    let len = (0..len).take_while(|&i| io.peek(i).is_some()).count();
    io.convert(len, parse)
});
readable!(A B C D E F G H);

impl<T: Readable, const N: usize> Readable for [T; N] {
    fn read_from(io: &mut Io) -> Self {
        let mut values = [(); N].map(|_| None);
        for value in &mut values {
            *value = Some(io.read());
        }
        values.map(Option::unwrap)
    }
}
