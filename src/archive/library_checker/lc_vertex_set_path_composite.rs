//! title: Vertex Set Path Composite
//! url: https://judge.yosupo.jp/problem/vertex_set_path_composite
//! time-limit: 5s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let values = io.read_vec(n);
    let tree = RootedTree::new(n, &io.read_vec::<(usize, usize)>(n - 1), 0);
    let identity = (Mint::new(1), Mint::new(0));
    let mut maps = PathSegtree::with(&tree, values, identity, |(a, b), (c, d)| (c * a, c * b + d));
    for _ in 0..queries {
        let (kind, u): (u8, usize) = io.read();
        if kind == 0 {
            maps.set(u, io.read());
        } else {
            let (v, x): (usize, Mint) = io.read();
            let (a, b) = maps.prod(u, v);
            io.println(a * x + b);
        }
    }
}
