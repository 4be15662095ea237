//! title: Minimum Steiner Tree
//! url: https://judge.yosupo.jp/problem/minimum_steiner_tree
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, m: usize, edges: [(usize, usize, u64); m], terminals: [usize]);
    let tree = Graph::undirected(n, &edges).steiner_tree(&terminals).unwrap();
    io.println((tree.weight, tree.edges.len()));
    io.println(tree.edges);
}
