//! title: Directed MST
//! url: https://judge.yosupo.jp/problem/directedmst
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, m: usize, root: usize, edges: [(usize, usize, u64); m]);
    let tree = Graph::directed(n, &edges).directed_spanning_tree(root).unwrap();
    let mut parents: Vec<_> = tree.edges.iter().map(|&i| edges[i].0).collect();
    parents.insert(root, root);
    io.println(tree.weight);
    io.println(parents);
}
