//! title: Maximum Independent Set
//! url: https://judge.yosupo.jp/problem/maximum_independent_set
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, m: usize, edges: [(usize, usize); m]);
    let set = Graph::undirected(n, &edges).maximum_independent_set();
    io.println(set.len());
    io.println(set);
}
