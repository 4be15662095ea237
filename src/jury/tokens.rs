use std::fmt::{Debug, Display};
use std::io::BufRead;
use std::ops::RangeBounds;
use std::str::FromStr;

/// The words of one of a checker's files. Any fault in them ends the program: as a wrong answer if
/// they are the solution's, and as the checker's own failure if they are the input or the answer.
/// [`input!`](crate::input) reads tuples, indices and grids from them.
pub struct Tokens {
    name: &'static str,
    source: Box<dyn BufRead>,
    line: usize,
    is_mid_line: bool,
    on_fault: i32,
}

impl Tokens {
    pub(super) fn new(name: &'static str, source: Box<dyn BufRead>, on_fault: i32) -> Self {
        Tokens { name, source, line: 1, is_mid_line: false, on_fault }
    }

    /// The next word, as a number, a `String` or anything else that parses. An `f64` may be NaN,
    /// which [`Tokens::read_in`] refuses.
    pub fn read<T: FromStr>(&mut self) -> T {
        let wanted = std::any::type_name::<T>().rsplit("::").next().unwrap_or("");
        if self.at_end() {
            self.reject(format_args!("expected {}, found the end", wanted));
        }
        let mut word = Vec::new();
        while let Some(byte) = self.next_if(|byte| !byte.is_ascii_whitespace()) {
            word.push(byte);
        }
        let word = String::from_utf8_lossy(&word);
        match word.parse() {
            Ok(value) => value,
            Err(_) => self.reject(format_args!("expected {}, found `{:.40}`", wanted, word)),
        }
    }

    /// The next word, which must lie in `range`.
    pub fn read_in<T: FromStr + PartialOrd + Debug>(
        &mut self,
        range: impl RangeBounds<T> + Debug,
    ) -> T {
        let value = self.read();
        self.require(range.contains(&value), format_args!("{:?} is not in {:?}", value, range));
        value
    }

    /// The next `n` words.
    pub fn read_vec<T: FromStr>(&mut self, n: usize) -> Vec<T> {
        // A wrong `n` from the solution must not reserve memory.
        let mut values = Vec::new();
        (0..n).for_each(|_| values.push(self.read()));
        values
    }

    /// A line without its line break, as [`Io::read_line`](crate::io::Io::read_line) gives it.
    pub fn read_line(&mut self) -> String {
        while self.is_mid_line && self.next_if(|byte| byte.is_ascii_whitespace()).is_some() {}
        if self.peek().is_none() {
            self.reject("expected a line, found the end");
        }
        let mut line = Vec::new();
        while let Some(byte) = self.next_if(|byte| byte != b'\n') {
            line.push(byte);
        }
        // The line break stays unread, so that a rejection names this line.
        self.is_mid_line = true;
        String::from_utf8_lossy(&line).trim_end_matches('\r').to_string()
    }

    /// As `Io::read_byte_row`.
    #[doc(hidden)]
    pub fn read_byte_row(&mut self, width: usize) -> Vec<u8> {
        let mut row = Vec::new();
        while row.len() < width {
            let word: String = self.read();
            let fits = word.len() == 1 || (word.len() == width && row.is_empty());
            self.require(
                fits,
                format_args!("expected a row of {} cells, found `{:.40}`", width, word),
            );
            row.extend(word.as_bytes());
        }
        row
    }

    /// Whether only spaces are left. It skips those that come next.
    pub fn at_end(&mut self) -> bool {
        while self.next_if(|byte| byte.is_ascii_whitespace()).is_some() {}
        self.peek().is_none()
    }

    /// Rejects these words unless `holds`.
    pub fn require(&self, holds: bool, otherwise: impl Display) {
        if !holds {
            self.reject(otherwise);
        }
    }

    /// Rejects these words, with the line reached and `why`.
    pub fn reject(&self, why: impl Display) -> ! {
        eprintln!("{} line {}: {}", self.name, self.line, why);
        std::process::exit(self.on_fault)
    }

    fn peek(&mut self) -> Option<u8> {
        match self.source.fill_buf() {
            Ok(bytes) => bytes.first().copied(),
            Err(error) => panic!("cannot read the {}: {}", self.name, error),
        }
    }

    fn next_if(&mut self, wanted: impl Fn(u8) -> bool) -> Option<u8> {
        let byte = self.peek().filter(|&byte| wanted(byte))?;
        self.source.consume(1);
        self.is_mid_line = byte != b'\n';
        self.line += usize::from(byte == b'\n');
        Some(byte)
    }
}

/// Rejects the [`Tokens`] with a formatted message unless a condition holds. Unlike the method, it
/// lets the condition read from them.
///
/// ```no_run
/// # use goishi::contest::*;
/// run_checker(|input, output, _answer| {
///     input!(input, n: usize);
///     require!(output, output.read::<usize>() == n, "the length is not {}", n);
///     input!(output, pairs: [(Usize1, Usize1); n]);
/// });
/// ```
#[macro_export]
macro_rules! require {
    ($tokens:expr, $holds:expr, $($message:tt)+) => {{
        let holds: bool = $holds;
        if !holds {
            $tokens.reject(::std::format!($($message)+));
        }
    }};
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contest::{Grid, Io, input};

    #[test]
    fn reads_what_io_reads() {
        let text = "2 \r\n1 2 -5\n3 1 7 ab\n#.\n. #\n\n  two words \r\n1 rest of it\nlast";
        macro_rules! everything {
            ($reader:ident) => {{
                input!($reader, edges: [(Usize1, Usize1, i8)], word: Bytes, grid: Grid(2, 2));
                let _: &Grid<u8> = &grid;
                (edges, word, grid)
            }};
        }
        let mut tokens = Tokens::new("output", Box::new(text.as_bytes()), 1);
        let mut io = Io::from_reader(text.as_bytes());
        assert_eq!(everything!(tokens), everything!(io));
        assert_eq!([tokens.read_line(), tokens.read_line()], [io.read_line(), io.read_line()]);
        assert_eq!(tokens.line, 7);
        require!(tokens, tokens.read::<u8>() == io.read(), "not {}", 1);
        assert_eq!([tokens.read_line(), tokens.read_line()], ["rest of it", "last"]);
    }
}
