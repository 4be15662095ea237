//! title: Point Set Tree Path Composite Sum (Fixed Root)
//! url: https://judge.yosupo.jp/problem/point_set_tree_path_composite_sum_fixed_root
//! time-limit: 10s

use goishi::contest::*;

type Mint = ModInt998244353;

// An answer is the sum of a subtree's values as they arrive at its top, and their number.
struct Sums;

// A path [a, b, c, d] takes (sum, count) to (a sum + b count + c, count + d).
impl TreeDp for Sums {
    type Value = Mint;
    type Answer = (Mint, Mint);
    type Path = [Mint; 4];
    fn identity() -> (Mint, Mint) {
        (Mint::ZERO, Mint::ZERO)
    }
    fn combine(a: &(Mint, Mint), b: &(Mint, Mint)) -> (Mint, Mint) {
        (a.0 + b.0, a.1 + b.1)
    }
    fn vertex(&value: &Mint, &(sum, count): &(Mint, Mint)) -> [Mint; 4] {
        [Mint::ONE, Mint::ZERO, sum + value, count + 1]
    }
    fn compose(f: &[Mint; 4], g: &[Mint; 4]) -> [Mint; 4] {
        [f[0] * g[0], f[0] * g[1] + f[1], f[0] * g[2] + f[1] * g[3] + f[2], f[3] + g[3]]
    }
    fn close(path: &[Mint; 4]) -> (Mint, Mint) {
        (path[2], path[3])
    }
}

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, queries: usize, values: [Mint; n]);
    input!(io, edges: [(usize, usize, (Mint, Mint)); n - 1]);
    let path = |(a, b)| [a, b, Mint::ZERO, Mint::ZERO];
    let paths = edges.iter().map(|edge| path(edge.2)).collect();
    let mut dp = TopTree::<Sums>::new(&Graph::undirected(n, &edges).rooted(0), values, paths);
    for _ in 0..queries {
        match io.read::<u8>() {
            0 => dp.set_vertex(io.read(), io.read()),
            _ => dp.set_edge(io.read(), path(io.read())),
        }
        io.println(dp.answer().0);
    }
}
