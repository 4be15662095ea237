//! Reading a file of any size in pieces.

use std::io::{self, BufRead, BufReader, Read};

/// Longer tokens and lines are read in pieces of this size.
pub const PIECE: usize = 4096;

/// A reader that knows its place.
pub struct Cursor<R> {
    source: BufReader<R>,
    /// How many bytes it has passed.
    pub at: u64,
}

impl<R: Read> Cursor<R> {
    pub fn new(source: R) -> Self {
        Cursor { source: BufReader::with_capacity(32 << 10, source), at: 0 }
    }

    /// Some of the next bytes; none only at the end.
    pub fn buffer(&mut self) -> io::Result<&[u8]> {
        self.source.fill_buf()
    }

    pub fn advance(&mut self, count: usize) {
        self.source.consume(count);
        self.at += count as u64;
    }

    pub fn ended(&mut self) -> io::Result<bool> {
        Ok(self.buffer()?.is_empty())
    }

    /// Passes the bytes that `wanted` holds for, and counts them.
    pub fn skip(&mut self, wanted: impl Fn(u8) -> bool) -> io::Result<u64> {
        let start = self.at;
        loop {
            let chunk = self.buffer()?;
            let count = length_before(chunk, &|byte| !wanted(byte));
            let done = count < chunk.len() || count == 0;
            self.advance(count);
            if done {
                return Ok(self.at - start);
            }
        }
    }

    /// Passes the rest of the line, and its end.
    pub fn skip_line(&mut self) -> io::Result<()> {
        self.at += self.source.skip_until(b'\n')? as u64;
        Ok(())
    }

    /// Reads up to the next byte that `is_end`, but at most [`PIECE`] bytes.
    pub fn piece(&mut self, piece: &mut Vec<u8>, is_end: impl Fn(u8) -> bool) -> io::Result<()> {
        piece.clear();
        loop {
            let chunk = self.buffer()?;
            let room = PIECE - piece.len();
            let count = length_before(&chunk[..room.min(chunk.len())], &is_end);
            piece.extend_from_slice(&chunk[..count]);
            let done = count < chunk.len() || count == 0;
            self.advance(count);
            if done {
                return Ok(());
            }
        }
    }
}

/// How many of `bytes` come before the first that `is_end`. `cargo judge` is not optimised, and
/// there an iterator would make a comparison take over twice as long.
fn length_before(bytes: &[u8], is_end: &impl Fn(u8) -> bool) -> usize {
    let mut count = 0;
    while count < bytes.len() && !is_end(bytes[count]) {
        count += 1;
    }
    count
}
