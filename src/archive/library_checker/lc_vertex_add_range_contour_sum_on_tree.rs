//! title: Vertex Add Range Contour Sum on Tree
//! url: https://judge.yosupo.jp/problem/vertex_add_range_contour_sum_on_tree
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, queries: usize, values: [i64; n], edges: [(usize, usize); n - 1]);
    let mut sums = DistanceSums::new(&Graph::undirected(n, &edges).rooted(0), &values);
    for _ in 0..queries {
        input!(io, kind: u8, v: usize);
        if kind == 0 {
            sums.add(v, io.read());
        } else {
            input!(io, near: usize, far: usize);
            io.println(sums.sum(v, near..far));
        }
    }
}
