//! title: Euclidean MST
//! url: https://judge.yosupo.jp/problem/euclidean_mst
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, points: [Point; n]);
    io.println_each(euclidean_spanning_tree(&points));
}
