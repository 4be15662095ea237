use crate::io::{Io, Readable};

impl Io {
    /// Reads `m` edges `u v` whose ends count from 1, and counts them from 0. Panics on an end that
    /// is 0: for input that counts from 0, use [`read_vec`](Self::read_vec).
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let mut io = Io::from_reader("1 2  2 3  3 1 50".as_bytes());
    /// assert_eq!(io.read_edges(2), [(0, 1), (1, 2)]);
    /// assert_eq!(io.read_weighted_edges::<u64>(1), [(2, 0, 50)]);
    /// ```
    #[track_caller]
    pub fn read_edges(&mut self, m: usize) -> Vec<(usize, usize)> {
        let mut edges = Vec::new();
        for _ in 0..m {
            edges.push((self.read_index(), self.read_index()));
        }
        edges
    }

    /// [`read_edges`](Self::read_edges) for edges `u v weight`.
    #[track_caller]
    pub fn read_weighted_edges<W: Readable>(&mut self, m: usize) -> Vec<(usize, usize, W)> {
        let mut edges = Vec::new();
        for _ in 0..m {
            edges.push((self.read_index(), self.read_index(), self.read()));
        }
        edges
    }
}
