//! title: Enumerate Triangles
//! url: https://judge.yosupo.jp/problem/enumerate_triangles
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, m: usize, values: [u64; n], edges: [(usize, usize); m]);
    let mut sum = 0;
    Graph::undirected(n, &edges).for_each_triangle(|a, b, c| {
        sum += u128::from(values[a] * values[b]) * u128::from(values[c]);
    });
    io.println(sum % 998_244_353);
}
