//! title: Counting C _ 4's
//! url: https://judge.yosupo.jp/problem/counting_c4
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, m: usize, edges: [(usize, usize); m]);
    io.println(Graph::undirected(n, &edges).four_cycle_counts());
}
