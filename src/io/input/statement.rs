//! The `input!` macro.

/// Declares variables and reads them, in order, from an [`Io`](crate::io::Io) or a checker's
/// [`Tokens`](crate::jury::Tokens), which is a variable or a field. A length may use what has been
/// read before it.
///
/// | After the colon | Gives |
/// |---|---|
/// | any type that `read` takes | that type |
/// | `Usize1`, `Isize1` | a `usize` or `isize`, less one |
/// | `Bytes`, `Chars` | a word as [`Bytes`](crate::io::Bytes) or `Vec<char>` |
/// | `WholeLine` | a `String`, as `read_line` does |
/// | `(A, B)` | a tuple, of any length |
/// | `[A; n]` | a `Vec` of `n` |
/// | `[A]` | a `Vec`, whose length comes first in the input |
/// | `Grid(h, w)` | a [`Grid`](crate::everyday::Grid) of bytes, with or without spaces in a row |
/// | `Grid<T>(h, w)` | a `Grid` of any type that `read` takes |
///
/// ```
/// # use goishi::contest::*;
/// let mut io = Io::from_reader("2  30 10  1 2 5  abc  2 7 8".as_bytes());
/// input!(io, n: usize, mut a: [i64; n], edges: [(Usize1, Usize1, u32); n - 1], s: Bytes, b: [u8]);
/// a.sort();
/// assert_eq!((a, edges, s[0], b), (vec![10, 30], vec![(0, 1, 5)], b'a', vec![7, 8]));
/// ```
#[macro_export]
macro_rules! input {
    ($($name:ident)+ : $($rest:tt)*) => {
        compile_error!("name the reader first, as in `input!(io, n: usize)`");
    };
    ($($reader:ident).+, $($fields:tt)*) => {
        $crate::input_fields!(($($reader).+) $($fields)*);
    };
}

/// Declares the first field, and goes on with the rest. The middle rules bring a field into the
/// shape `[pattern] kind`, where the kind is one token.
#[doc(hidden)]
#[macro_export]
macro_rules! input_fields {
    ($io:tt) => {};
    ($io:tt mut $name:ident : $($rest:tt)+) => {
        $crate::input_fields!($io [mut $name] $($rest)+);
    };
    ($io:tt $pattern:tt : $($rest:tt)+) => {
        $crate::input_fields!($io [$pattern] $($rest)+);
    };
    ($io:tt [$($pattern:tt)+] $kind:tt $(, $($rest:tt)*)?) => {
        let $($pattern)+ = $crate::input_value!($io $kind);
        $crate::input_fields!($io $($($rest)*)?);
    };
    ($io:tt $pattern:tt Grid $(<$cell:ty>)? ($($size:tt)+) $($rest:tt)*) => {
        $crate::input_fields!($io $pattern {$($size)+ $(; $cell)?} $($rest)*);
    };
    ($io:tt $pattern:tt $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input_fields!($io $pattern $kind $(, $($rest)*)?);
    };
}

/// Reads a value of one kind. Brackets have macros of their own, which a bundle holds only if used.
#[doc(hidden)]
#[macro_export]
macro_rules! input_value {
    ($io:tt Usize1) => { $io.read::<$crate::io::Usize1>().0 };
    ($io:tt Isize1) => { $io.read::<isize>() - 1 };
    ($io:tt Bytes) => { $io.read::<$crate::io::Bytes>() };
    ($io:tt Chars) => { $io.read::<String>().chars().collect::<Vec<_>>() };
    ($io:tt WholeLine) => { $io.read_line() };
    ($io:tt [$($inside:tt)+]) => { $crate::input_vec!($io $($inside)+) };
    ($io:tt ($($inside:tt)+)) => { $crate::input_tuple!($io () $($inside)+) };
    ($io:tt {$($inside:tt)+}) => { $crate::input_grid!($io $($inside)+) };
    ($io:tt $kind:ty) => { $io.read::<$kind>() };
}

/// Reads `kind; length`, or a length and then so many of `kind`.
#[doc(hidden)]
#[macro_export]
macro_rules! input_vec {
    ($io:tt $kind:tt; $len:expr) => {{
        let range = 0..$len;
        let mut values = $crate::io::macro_support::vec_for(&range);
        for _ in range {
            values.push($crate::input_value!($io $kind));
        }
        values
    }};
    ($io:tt $kind:tt) => { $crate::input_vec!($io $kind; $io.read::<usize>()) };
    ($io:tt $kind:ty $(; $len:expr)?) => { $crate::input_vec!($io $kind $(; $len)?) };
}

/// Moves the kinds, one by one, into the tuple of their reads.
#[doc(hidden)]
#[macro_export]
macro_rules! input_tuple {
    ($io:tt $reads:tt) => { $reads };
    ($io:tt ($($reads:tt)*) $kind:tt $(, $($rest:tt)*)?) => {
        $crate::input_tuple!(
            $io ($($reads)* $crate::input_value!($io $kind),) $($($rest)*)?
        )
    };
    ($io:tt $reads:tt $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input_tuple!($io $reads $kind $(, $($rest)*)?)
    };
}

/// Reads a grid of bytes, or of the type after the semicolon.
#[doc(hidden)]
#[macro_export]
macro_rules! input_grid {
    ($io:tt $height:expr, $width:expr) => {{
        let mut rows = Vec::new();
        for _ in 0..$height {
            rows.push($io.read_byte_row($width));
        }
        $crate::everyday::Grid::from(rows)
    }};
    ($io:tt $height:expr, $width:expr; $cell:ty) => {
        $crate::everyday::Grid::from($crate::input_vec!($io [$cell; $width]; $height))
    };
}

/// A vector with room for a value for each of `range`, within reason: a wrong length must end in a
/// message about the input, not in a failed allocation.
pub fn vec_for<T>(range: &impl Iterator) -> Vec<T> {
    Vec::with_capacity(range.size_hint().0.min(1 << 20))
}

#[cfg(test)]
mod tests {
    use crate::contest::{Grid, Io, StaticModInt};
    use crate::numbers::testing::assert_panics;

    fn reader(text: &'static str) -> Io {
        Io::from_reader(text.as_bytes())
    }

    #[test]
    fn later_lengths_use_earlier_values() {
        let mut io = reader("2 3  1 2 3 4 5 6  9  1 7 0  2 1 0  8 ab é\n a line \n");
        input! {
            io,
            (h, w): (usize, i32),
            mut rows: [[u8; w]; h],
            _: u8,
            lists: [[i64]; h],
            indices: [Isize1; io.read::<u8>()],
            words: (StaticModInt<7>, Bytes, Chars),
            line: WholeLine,
        }
        rows.reverse();
        assert_eq!((rows, lists), (vec![vec![4, 5, 6], vec![1, 2, 3]], vec![vec![7], vec![]]));
        assert_eq!(indices, [0, -1]);
        assert_eq!((words.0.val(), words.1, words.2), (1, "ab".into(), vec!['é']));
        assert_eq!(line, " a line ");
    }

    #[test]
    fn kinds_nest_with_types_of_several_tokens() {
        struct Holder<'a> {
            io: &'a mut Io,
        }
        fn solve(io: &mut Io) {
            input!(io, a: [(Usize1, Vec<u8>, [std::string::String])], b: [Vec<char>; 1]);
            assert_eq!((a, b), (vec![(4, vec![b'x'], vec!["y".to_owned()])], vec![vec!['z']]));
            let holder = Holder { io };
            input!(holder.io, c: Vec<u8>, d: (u8, u8, u8, u8, u8, u8, Usize1,));
            assert_eq!((c, d), (vec![b'w'], (1, 2, 3, 4, 5, 6, 6)));
        }
        solve(&mut reader("1 5 x 1 y z w 1 2 3 4 5 6 7"));
    }

    #[test]
    fn reads_grids() {
        let mut io = reader("2 3\r\n..#\r\n# . .\r\n1 -2\n30 4");
        input!(io, h: usize, w: usize, maze: Grid(h, w), numbers: Grid<i8>(h, w - 1));
        assert_eq!(maze, Grid::from(vec![b"..#".to_vec(), b"#..".to_vec()]));
        assert_eq!(numbers, Grid::from(vec![vec![1, -2], vec![30, 4]]));
    }

    #[test]
    fn bad_input_is_named_at_the_callers_line() {
        let mut io = reader("... ..\n");
        assert_panics(r#"column 5: expected a row of 3 cells, found "..""#, || {
            input!(io, _: Grid(2, 3));
        });
        let mut io = reader("99999999999 1");
        assert_panics("expected u8, found the end", || {
            input!(io, _: [u8]);
        });
        let mut io = reader("1 0");
        assert_panics(r#"BasedIndex, found "0""#, || {
            input!(io, _: [(Usize1, Usize1); 1]);
        });
    }
}
