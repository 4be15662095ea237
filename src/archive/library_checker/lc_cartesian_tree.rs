//! title: Cartesian Tree
//! url: https://judge.yosupo.jp/problem/cartesian_tree
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let n: usize = io.read();
    let tree = CartesianTree::new(&io.read_vec::<u32>(n));
    io.println_iter((0..n).map(|i| tree.parent(i).unwrap_or(i)));
}
