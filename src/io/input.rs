//! The reader's core. Every bundle carries this file, so the rest lives in modules of its own.

mod lines;
mod shapes;
#[cfg(test)]
mod tests;
mod typed;

pub use self::typed::Readable;
use std::io::{self, BufRead};

/// Typed input from stdin and output to stdout, both buffered.
///
/// A read waits only for the token that it needs, and output is flushed before any wait, so
/// interactive problems need nothing more. Bad input panics at the caller's line, with the token,
/// the wanted type and its line and column.
///
/// ```
/// # use goishi::prelude::*;
/// let mut io = Io::from_reader("3 abc\n10 20 30".as_bytes()); // In a problem: `Io::new()`.
/// let (n, word): (usize, String) = io.read();
/// let values: Vec<i64> = io.read_vec(n);
/// assert_eq!(values, [10, 20, 30]);
/// io.println((word, &values));
/// ```
pub struct Io {
    source: Box<dyn BufRead>,
    buffer: Vec<u8>,
    at: usize,
    line: u64,
    line_start: i64,
    /// Set by printing, so that a bundle that prints nothing needs nothing of the printer.
    pub(super) flusher: fn(),
}

impl Io {
    /// Input from stdin. Panics on a second call, which would miss what the first has read ahead.
    #[allow(clippy::new_without_default)]
    #[track_caller]
    pub fn new() -> Self {
        static USED: std::sync::Once = std::sync::Once::new();
        assert!(!USED.is_completed(), "call Io::new() once, and pass `&mut io` on");
        USED.call_once(|| ());
        Io::from_reader(io::stdin())
    }

    /// Input from any source of bytes.
    pub fn from_reader(source: impl io::Read + 'static) -> Self {
        let source = Box::new(io::BufReader::with_capacity(120 << 10, source));
        Io { source, buffer: vec![], at: 0, line: 1, line_start: 0, flusher: || () }
    }

    /// Appends what input there is. The buffer grows only while one token or line fills it.
    #[cold]
    fn refill(&mut self) {
        (self.flusher)();
        self.buffer.drain(..self.at);
        self.line_start -= std::mem::take(&mut self.at) as i64;
        let chunk = self.source.fill_buf().expect("cannot read");
        self.buffer.extend(chunk);
        match chunk.len() {
            0 => self.source = Box::new(io::empty()),
            len => self.source.consume(len),
        }
    }

    /// The unread byte at offset `ahead`. Those before it must have been peeked at.
    fn peek(&mut self, ahead: usize) -> Option<u8> {
        if self.at + ahead == self.buffer.len() {
            self.refill();
        }
        self.buffer.get(self.at + ahead).copied()
    }

    /// Consumes one byte that has been peeked at.
    fn step(&mut self, byte: u8) {
        self.at += 1;
        if byte == b'\n' {
            self.line += 1;
            self.line_start = self.at as i64;
        }
    }

    fn skip_bom(&mut self) {
        if (0..3).all(|i| self.peek(i) == Some(b"\xef\xbb\xbf"[i])) {
            self.at += 3;
            self.line_start += 3;
        }
    }

    /// Moves to the next token and gives its length up to `limit`; 0 at the end of the input.
    fn token(&mut self, limit: usize) -> usize {
        self.skip_bom();
        while let Some(byte) = self.peek(0).filter(u8::is_ascii_whitespace) {
            self.step(byte);
        }
        (0..limit).take_while(|&i| self.peek(i).map_or(false, |b| !b.is_ascii_whitespace())).count()
    }

    /// Consumes `len` bytes as a value, or says what is wrong with them.
    fn accept<T>(&mut self, len: usize, convert: fn(&[u8]) -> Option<T>) -> Result<T, String> {
        let value = convert(&self.buffer[self.at..][..len]).filter(|_| len > 0);
        let value = value.ok_or_else(|| self.complaint(std::any::type_name::<T>(), len))?;
        self.at += len;
        Ok(value)
    }

    fn complaint(&self, wanted: &str, len: usize) -> String {
        let token = String::from_utf8_lossy(&self.buffer[self.at..][..len.min(60)]);
        let found = if len == 0 { "the end".into() } else { format!("{:?}", token) };
        let column = self.at as i64 - self.line_start + 1;
        format!("input line {}, column {}: expected {}, found {}", self.line, column, wanted, found)
    }
}

impl Drop for Io {
    fn drop(&mut self) {
        (self.flusher)();
    }
}

fn parse<T: std::str::FromStr>(bytes: &[u8]) -> Option<T> {
    std::str::from_utf8(bytes).ok()?.parse().ok()
}
