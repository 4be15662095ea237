//! title: Lowest Common Ancestor
//! url: https://judge.yosupo.jp/problem/lca
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, q): (usize, usize) = io.read();
    let tree = Lca::from_parents(&io.read_vec(n - 1));
    // Apart from reading and printing, the queries can wait for memory side by side.
    let answers: Vec<_> = io.read_vec(q).into_iter().map(|(u, v)| tree.lca(u, v)).collect();
    io.println_each(answers);
}
