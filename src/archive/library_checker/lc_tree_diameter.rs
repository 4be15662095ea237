//! title: Tree Diameter
//! url: https://judge.yosupo.jp/problem/tree_diameter
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, edges: [(usize, usize, u64); n - 1]);
    let (weight, path) = Graph::undirected(n, &edges).weighted_diameter();
    io.println((weight, path.len()));
    io.println(path);
}
