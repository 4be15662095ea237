//! title: Dominator Tree
//! url: https://judge.yosupo.jp/problem/dominatortree
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, m: usize, root: usize, edges: [(usize, usize); m]);
    let mut parents = Graph::directed(n, &edges).dominators(root);
    parents[root] = Some(root);
    io.println_iter(parents.iter().map(|parent| parent.map_or(-1, |v| v as i32)));
}
