//! Reads that only some problems need: vectors, grids, one-based indices and a checker's files.

use super::{Io, Readable};

impl Io {
    /// Input from the file at `path`, as a checker needs. Panics if it cannot be opened.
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
        let len = self.token(!0);
        self.accept(len, super::parse)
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
