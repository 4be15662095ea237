//! title: Manhattan MST
//! url: https://judge.yosupo.jp/problem/manhattanmst
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, points: [Point]);
    let tree = manhattan_spanning_tree(&points);
    io.println(tree.iter().map(|edge| edge.2).sum::<i64>());
    io.println_each(tree.iter().map(|&(u, v, _)| (u, v)));
}
