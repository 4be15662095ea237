//! title: Counting Spanning Trees (Directed)
//! url: https://judge.yosupo.jp/problem/counting_spanning_tree_directed
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, m: usize, root: usize);
    // Tutte's theorem, with a row of the identity in place of the root's.
    let mut laplacian = Matrix::<ModInt998244353>::zeros(n, n);
    for _ in 0..m {
        input!(io, from: usize, to: usize);
        laplacian[to][to] += 1;
        laplacian[to][from] -= 1;
    }
    laplacian[root].fill(ModInt998244353::ZERO);
    laplacian[root][root] += 1;
    io.println(laplacian.determinant());
}
