//! title: Matching on General Graph
//! url: https://judge.yosupo.jp/problem/general_matching
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, m: usize, edges: [(usize, usize); m]);
    let pairs = Graph::undirected(n, &edges).maximum_matching();
    io.println(pairs.len());
    io.println_each(pairs);
}
