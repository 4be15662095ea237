//! title: Dynamic Tree Vertex Set Path Composite
//! url: https://judge.yosupo.jp/problem/dynamic_tree_vertex_set_path_composite
//! time-limit: 5s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, queries: usize, maps: [(Mint, Mint); n]);
    let identity = (Mint::ONE, Mint::ZERO);
    let mut forest = LinkCutTree::with(maps, identity, |(a, b), (c, d)| (c * a, c * b + d));
    for _ in 1..n {
        forest.link(io.read(), io.read());
    }
    for _ in 0..queries {
        match io.read::<u8>() {
            0 => {
                forest.cut(io.read(), io.read());
                forest.link(io.read(), io.read());
            }
            1 => forest.set(io.read(), io.read()),
            _ => {
                input!(io, u: usize, v: usize, x: Mint);
                let (a, b) = forest.prod(u, v);
                io.println(a * x + b);
            }
        }
    }
}
