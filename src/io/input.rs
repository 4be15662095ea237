//! The reader's core. Every bundle carries this file, so the rest lives in modules of its own.
//!
//! Most of the wait for a verdict is rustc on this code. Hence its plain loops: each iterator
//! adaptor or closure would be one more generic function to optimise.

mod lines;
mod shapes;
pub(crate) mod statement;
#[cfg(test)]
mod tests;
mod typed;

pub use self::typed::{Readable, Usize1};
use std::sync::atomic::{AtomicBool, Ordering};

/// How many bytes one read asks for.
const CHUNK: usize = 120 << 10;

/// Typed input from stdin and output to stdout, both buffered.
///
/// A read waits only for the token that it needs, and output is flushed before any wait, so
/// interactive problems need nothing more. Bad input panics at the caller's line, with the token,
/// the wanted type and its line and column.
///
/// ```
/// # use goishi::contest::*;
/// let mut io = Io::from_reader("3 abc\n10 20 30".as_bytes()); // In a problem: `Io::new()`.
/// let (n, word): (usize, String) = io.read();
/// let values: Vec<i64> = io.read_vec(n);
/// assert_eq!(values, [10, 20, 30]);
/// io.println((word, &values));
/// ```
pub struct Io {
    /// Appends what input there is, and gives its length. A closure rather than `dyn Read`, whose
    /// other methods would be compiled too.
    #[allow(clippy::type_complexity)]
    source: Box<dyn FnMut(&mut Vec<u8>) -> usize>,
    buffer: Vec<u8>,
    /// Where the unread input starts in `buffer`.
    at: usize,
    line: u64,
    /// Where the line starts in `buffer`; negative once that has been discarded.
    line_start: i64,
    /// Set by printing, so that a bundle that prints nothing needs nothing of the printer.
    pub(super) flusher: fn(),
}

impl Io {
    /// Input from stdin. Panics on a second call, which would miss what the first has read ahead.
    #[allow(clippy::new_without_default)]
    #[track_caller]
    pub fn new() -> Self {
        static USED: AtomicBool = AtomicBool::new(false);
        assert!(!USED.swap(true, Ordering::SeqCst), "call Io::new() once, and pass `&mut io` on");
        #[cfg(not(submission))]
        use super::trace::stdin;
        #[cfg(submission)]
        use std::io::stdin;
        Io::from_reader(stdin())
    }

    /// Input from any source of bytes.
    pub fn from_reader(mut source: impl std::io::Read + 'static) -> Self {
        let mut chunk = vec![0; CHUNK];
        let source = Box::new(move |buffer: &mut Vec<u8>| {
            let len = source.read(&mut chunk).expect("cannot read");
            buffer.extend(&chunk[..len]);
            len
        });
        Io { source, buffer: vec![], at: 0, line: 1, line_start: 0, flusher: || () }
    }

    /// Reads on. The buffer grows only while one token or line fills it. The source is dropped at
    /// its end, since a terminal would wait again.
    #[cold]
    fn refill(&mut self) {
        (self.flusher)();
        self.buffer.copy_within(self.at.., 0);
        self.buffer.truncate(self.buffer.len() - self.at);
        self.line_start -= self.at as i64;
        self.at = 0;
        if (self.source)(&mut self.buffer) == 0 {
            self.source = Box::new(|_| 0);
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
        if self.peek(0) == Some(0xef) && self.peek(1) == Some(0xbb) && self.peek(2) == Some(0xbf) {
            self.at += 3;
            self.line_start += 3;
        }
    }

    /// Moves to the next token and gives its length up to `limit`; 0 at the end of the input.
    fn token(&mut self, limit: usize) -> usize {
        self.skip_bom();
        let mut len = 0;
        while len < limit {
            match self.peek(len) {
                Some(byte) if !byte.is_ascii_whitespace() => len += 1,
                Some(byte) if len == 0 => self.step(byte),
                _ => break,
            }
        }
        len
    }

    /// Says that the next `len` bytes are not what is wanted.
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
