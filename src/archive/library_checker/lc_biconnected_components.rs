//! title: Biconnected Components
//! url: https://judge.yosupo.jp/problem/biconnected_components
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, m): (usize, usize) = io.read();
    let blocks = Graph::undirected(n, &io.read_vec::<(usize, usize)>(m)).blocks();
    io.println(blocks.len());
    io.println_each(blocks.iter().map(|block| (block.len(), block)));
}
