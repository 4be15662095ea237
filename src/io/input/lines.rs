//! Whole lines, and the end of the input.

use super::Io;

impl Io {
    /// Whether nothing but white space is left. It consumes nothing, so it also suits a loop over
    /// [`read_line`](Io::read_line).
    pub fn at_end(&mut self) -> bool {
        self.skip_bom();
        // From the back, so that a run of blank lines is not scanned again for each of them.
        let mut blank = 0;
        while self.buffer[self.at + blank..].iter().rev().all(u8::is_ascii_whitespace) {
            blank = self.buffer.len() - self.at;
            if self.peek(blank).is_none() {
                return true;
            }
        }
        false
    }

    /// The next line without its line break; it may be empty. After a token this is the rest of
    /// that token's line, or the following line if that rest is blank. Panics at the end.
    #[track_caller]
    pub fn read_line(&mut self) -> String {
        self.skip_bom();
        while self.at as i64 > self.line_start {
            match self.peek(0) {
                Some(byte) if byte.is_ascii_whitespace() => self.step(byte),
                _ => break,
            }
        }
        let mut len = 0;
        while !matches!(self.peek(len), Some(b'\n') | None) {
            len += 1;
        }
        let line = match std::str::from_utf8(&self.buffer[self.at..][..len]) {
            Ok(line) if self.at < self.buffer.len() => line.trim_end_matches('\r').to_string(),
            _ => panic!("{}", self.complaint("a line of UTF-8", len)),
        };
        self.at += len;
        if let Some(byte) = self.peek(0) {
            self.step(byte);
        }
        line
    }

    /// One row of a grid of bytes: a word of `width` bytes, or so many words of one.
    #[doc(hidden)]
    #[track_caller]
    pub fn read_byte_row(&mut self, width: usize) -> Vec<u8> {
        let mut row = Vec::new();
        while row.len() < width {
            let len = self.token(usize::MAX);
            if len != 1 && !(len == width && row.is_empty()) {
                panic!("{}", self.complaint(&format!("a row of {} cells", width), len));
            }
            row.extend(&self.buffer[self.at..][..len]);
            self.at += len;
        }
        row
    }
}
