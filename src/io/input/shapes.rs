//! Reads that only some problems need: vectors, grids and files.

use super::{Io, Readable};

impl Io {
    /// Input from the file at `path`. Panics if it cannot be opened.
    #[track_caller]
    pub fn from_file(path: impl AsRef<std::path::Path>) -> Self {
        match std::fs::File::open(&path) {
            Ok(file) => Io::from_reader(file),
            Err(error) => panic!("cannot open {}: {}", path.as_ref().display(), error),
        }
    }

    /// The next token as any type that implements `FromStr`, or a message that says what stands
    /// there instead; the token then stays unread. For checkers, where a panic is not a verdict.
    pub fn try_parse<T: std::str::FromStr>(&mut self) -> Result<T, String> {
        let len = self.long_token();
        let value = super::parse(&self.buffer[self.at..][..len]).filter(|_| len > 0);
        let value = value.ok_or_else(|| self.complaint(std::any::type_name::<T>(), len))?;
        self.at += len;
        Ok(value)
    }

    // The next token, as `convert` takes it. Panics where that gives `None`.
    #[inline]
    #[track_caller]
    pub(crate) fn read_with<T>(&mut self, convert: impl Fn(&[u8]) -> Option<T>) -> T {
        let len = self.long_token();
        match convert(&self.buffer[self.at..][..len]) {
            Some(value) => {
                self.at += len;
                value
            }
            None => panic!("{}", self.complaint(std::any::type_name::<T>(), len)),
        }
    }

    // As `token` with no limit, but sixteen bytes at a time.
    fn long_token(&mut self) -> usize {
        const ONES: u128 = u128::MAX / 255;
        let mut len = self.token(1);
        loop {
            while let Some(block) = self.buffer.get(self.at + len..self.at + len + 16) {
                let bytes = u128::from_le_bytes(std::convert::TryInto::try_into(block).unwrap());
                // The lowest bit that is set marks the first byte up to a space.
                let marks = bytes.wrapping_sub(ONES * 33) & !bytes & ONES << 7;
                if marks != 0 {
                    len += marks.trailing_zeros() as usize / 8;
                    break;
                }
                len += 16;
            }
            match self.peek(len) {
                Some(byte) if !byte.is_ascii_whitespace() => len += 1,
                _ => return len,
            }
        }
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
}
