use std::convert::{TryFrom, TryInto};
use std::io::{ErrorKind, Read};
use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering};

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
    source: Box<dyn Read>,
    // `at..end` is unread. A zero follows it, which ends every scan.
    buffer: Vec<u8>,
    at: usize,
    end: usize,
    line: u64,
    line_start: i64,
}

impl Io {
    /// Input from stdin. Panics on a second call, which would miss what the first has read ahead.
    #[allow(clippy::new_without_default)]
    #[track_caller]
    pub fn new() -> Self {
        static USED: AtomicBool = AtomicBool::new(false);
        assert!(!USED.swap(true, Ordering::Relaxed), "call Io::new() once and pass it on");
        Io::from_reader(std::io::stdin())
    }

    /// Input from the file at `path`, as a checker needs. Panics if it cannot be opened.
    #[track_caller]
    pub fn from_file(path: impl AsRef<std::path::Path>) -> Self {
        match std::fs::File::open(&path) {
            Ok(file) => Io::from_reader(file),
            Err(error) => panic!("cannot open {}: {}", path.as_ref().display(), error),
        }
    }

    /// Input from any source of bytes.
    pub fn from_reader(source: impl Read + 'static) -> Self {
        let (source, buffer) = (Box::new(source), vec![0; 1 << 16]);
        Io { source, buffer, at: 0, end: 0, line: 1, line_start: 0 }
    }

    /// Whether nothing but white space is left. It consumes nothing, so it also suits a loop over
    /// [`read_line`](Io::read_line).
    pub fn at_end(&mut self) -> bool {
        self.skip_bom();
        // From the back, so that a run of blank lines is not scanned again for each of them.
        while self.buffer[self.at..self.end].iter().rev().all(u8::is_ascii_whitespace) {
            if !self.refill() {
                return true;
            }
        }
        false
    }

    /// The next line without its line break; it may be empty. After a token this is the rest of
    /// that token's line, or the following line if that rest is blank.
    #[track_caller]
    pub fn read_line(&mut self) -> String {
        self.skip_bom();
        if self.at as i64 > self.line_start {
            self.at += self.span(|byte| byte != b'\n' && byte.is_ascii_whitespace());
            self.skip_line_break();
        }
        let len = self.span(|byte| byte != b'\n');
        let kept = len - self.buffer[self.at..][..len].ends_with(b"\r") as usize;
        let line = match std::str::from_utf8(&self.buffer[self.at..][..kept]) {
            Ok(line) if self.at < self.end => line.to_string(),
            _ => panic!("{}", self.complaint("a line of UTF-8", kept)),
        };
        self.at += len;
        self.skip_line_break();
        line
    }

    /// The next token as any type that implements `FromStr`, or a message that says what stands
    /// there instead; the token then stays unread. For checkers, where a panic is not a verdict.
    pub fn try_parse<T: FromStr>(&mut self) -> Result<T, String> {
        let len = self.token();
        let value = self.accept(len, parse);
        value.ok_or_else(|| self.complaint(std::any::type_name::<T>(), len))
    }

    fn skip_line_break(&mut self) {
        if self.peek(0) == Some(b'\n') {
            self.at += 1;
            self.line += 1;
            self.line_start = self.at as i64;
        }
    }

    fn refill(&mut self) -> bool {
        self.flush();
        self.buffer.copy_within(self.at..self.end, 0);
        self.line_start -= self.at as i64;
        self.end -= std::mem::take(&mut self.at);
        self.buffer.resize(self.end + (1 << 16), 0);
        let count = loop {
            match self.source.read(&mut self.buffer[self.end..][..(1 << 16) - 8]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result.expect("cannot read the input"),
            }
        };
        self.end += count;
        self.buffer[self.end] = 0;
        if count == 0 {
            self.source = Box::new(std::io::empty());
        }
        count > 0
    }

    pub(super) fn peek(&mut self, ahead: usize) -> Option<u8> {
        (self.at + ahead < self.end || self.refill()).then(|| self.buffer[self.at + ahead])
    }

    fn span(&mut self, mut wanted: impl FnMut(u8) -> bool) -> usize {
        (0..usize::MAX).take_while(|&i| self.peek(i).map_or(false, &mut wanted)).count()
    }

    fn skip_bom(&mut self) {
        if (0..3).all(|i| self.peek(i) == Some(b"\xef\xbb\xbf"[i])) {
            self.at += 3;
            self.line_start += 3;
        }
    }

    #[inline]
    fn skip_buffered_space(&mut self) {
        while self.buffer[self.at].is_ascii_whitespace() {
            self.at += 1;
            if self.buffer[self.at - 1] == b'\n' {
                self.line += 1;
                self.line_start = self.at as i64;
            }
        }
    }

    /// Moves to the next token and gives its first byte.
    pub(super) fn seek(&mut self) -> Option<u8> {
        self.skip_bom();
        while self.peek(0)?.is_ascii_whitespace() {
            self.skip_buffered_space();
        }
        self.peek(0)
    }

    /// Moves to the next token and gives its length, which is 0 at the end of the input.
    fn token(&mut self) -> usize {
        self.seek();
        self.span(|byte| !byte.is_ascii_whitespace())
    }

    /// Consumes `len` bytes if `convert` makes a value of them.
    fn accept<T>(&mut self, len: usize, convert: impl Fn(&[u8]) -> Option<T>) -> Option<T> {
        let value = convert(&self.buffer[self.at..][..len]).filter(|_| len > 0)?;
        self.at += len;
        Some(value)
    }

    /// Consumes `len` bytes as a value, or panics.
    #[track_caller]
    pub(super) fn convert<T>(&mut self, len: usize, convert: fn(&[u8]) -> Option<T>) -> T {
        match self.accept(len, convert) {
            Some(value) => value,
            None => panic!("{}", self.complaint(std::any::type_name::<T>(), len)),
        }
    }

    fn complaint(&self, wanted: &str, len: usize) -> String {
        let token = String::from_utf8_lossy(&self.buffer[self.at..][..len.min(60)]);
        let found = if len == 0 { "the end".into() } else { format!("{:?}", token) };
        let column = self.at as i64 - self.line_start + 1;
        format!("input line {}, column {}: expected {}, found {}", self.line, column, wanted, found)
    }

    /// Parses eight digits at a time. Whatever is unusual, or touches the buffer's edge, goes to
    /// `str::parse`.
    #[inline]
    #[track_caller]
    pub(super) fn integer<T: TryFrom<i128> + FromStr>(&mut self) -> T {
        const ONES: u64 = !0 / 255;
        self.skip_buffered_space();
        let minus = T::try_from(-1).is_ok() && self.buffer[self.at] == b'-';
        let start = self.at + minus as usize;
        let (mut end, mut value, mut digits) = (start, 0u64, 8);
        while digits == 8 {
            let word = u64::from_le_bytes(self.buffer[end..end + 8].try_into().unwrap());
            let word = word ^ (ONES * 48);
            digits = ((word.wrapping_add(ONES * 118) | word) & (ONES * 128)).trailing_zeros() / 8;
            let word = word.checked_shl(64 - 8 * digits).unwrap_or(0);
            let word = (word.wrapping_mul(10 << 8 | 1) >> 8) & 0xff00ff00ff00ff;
            let word = (word.wrapping_mul(100 << 16 | 1) >> 16) & 0xffff0000ffff;
            let word = word.wrapping_mul(10000 << 32 | 1) >> 32;
            let scale = [1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000];
            value = value.wrapping_mul(scale[digits as usize]).wrapping_add(word);
            end += digits as usize;
        }
        match T::try_from(if minus { -(value as i128) } else { value as i128 }) {
            Ok(value)
                if (1..20).contains(&(end - start)) && self.buffer[end].is_ascii_whitespace() =>
            {
                self.at = end;
                value
            }
            _ => self.word(parse),
        }
    }

    /// Consumes the next token as a value, or panics.
    #[inline(never)]
    #[track_caller]
    pub(super) fn word<T>(&mut self, convert: fn(&[u8]) -> Option<T>) -> T {
        let len = self.token();
        self.convert(len, convert)
    }
}

pub(super) fn parse<T: FromStr>(bytes: &[u8]) -> Option<T> {
    std::str::from_utf8(bytes).ok()?.parse().ok()
}
