//! title: Matching on Bipartite Graph
//! url: https://judge.yosupo.jp/problem/bipartitematching
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, left: usize, right: usize, m: usize, edges: [(usize, usize); m]);
    let pairs = bipartite_matching(left, right, &edges).pairs();
    io.println(pairs.len());
    io.println_each(pairs);
}
