//! title: Range Affine Point Get
//! url: https://judge.yosupo.jp/problem/range_affine_point_get
//! time-limit: 5s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let identity = (Mint::new(1), Mint::new(0));
    // An element is a map that gives it from anything.
    let constants = (0..n).map(|_| (Mint::new(0), io.read())).collect();
    let mut maps = DualSegtree::with(constants, identity, |(a, b), (c, d)| (c * a, c * b + d));
    for _ in 0..queries {
        let (kind, index): (u8, usize) = io.read();
        match kind {
            0 => maps.apply_range(index..io.read(), io.read()),
            _ => io.println(maps.get(index).1),
        }
    }
}
