//! title: Chromatic Number
//! url: https://judge.yosupo.jp/problem/chromatic_number
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, m: usize, edges: [(usize, usize); m]);
    io.println(Graph::undirected(n, &edges).vertex_colouring().0);
}
