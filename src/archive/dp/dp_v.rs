//! title: Subtree
//! url: https://atcoder.jp/contests/dp/tasks/dp_v
//! time-limit: 2s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, modulus: u32, edges: [(Usize1, Usize1); n - 1]);
    ModInt::set_modulus(modulus);
    let tree = RootedTree::new(n, &edges, 0);
    io.println_each(tree.reroot(ModInt::new(1), |a, b| a * b, |ways, _| ways, |ways, _| ways + 1));
}
