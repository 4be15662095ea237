use std::fmt::{Debug, Display};
use std::io::BufRead;
use std::ops::RangeBounds;
use std::str::FromStr;

/// The words of one of a checker's files. Any fault in them ends the program: as a wrong answer if
/// they are the solution's, and as the checker's own failure if they are the input or the answer.
pub struct Tokens {
    name: &'static str,
    source: Box<dyn BufRead>,
    line: usize,
    on_fault: i32,
}

impl Tokens {
    pub(super) fn new(name: &'static str, source: Box<dyn BufRead>, on_fault: i32) -> Self {
        Tokens { name, source, line: 1, on_fault }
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

    /// Whether only spaces are left.
    pub fn at_end(&mut self) -> bool {
        while let Some(byte) = self.next_if(|byte| byte.is_ascii_whitespace()) {
            self.line += usize::from(byte == b'\n');
        }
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
        Some(byte)
    }
}
