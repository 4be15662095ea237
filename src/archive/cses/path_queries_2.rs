//! title: Path Queries II
//! url: https://cses.fi/problemset/task/2134
//! time-limit: 1s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, q: usize, values: [u32; n], edges: [(Usize1, Usize1); n - 1]);
    let tree = RootedTree::new(n, &edges, 0);
    let mut most = Segtree::<Max<u32>>::from(tree.arrange(&values));
    for _ in 0..q {
        input!(io, kind: u8, u: Usize1);
        if kind == 1 {
            most.set(tree.position(u), io.read());
        } else {
            input!(io, v: Usize1);
            output!(io, tree.path_ranges(u, v).map(|range| most.prod(range)).max());
        }
    }
}
