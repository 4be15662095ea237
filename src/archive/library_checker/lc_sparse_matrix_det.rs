//! title: Determinant of Sparse Matrix
//! url: https://judge.yosupo.jp/problem/sparse_matrix_det
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, k: usize, entries: [(usize, usize, ModInt998244353); k]);
    io.println(sparse_determinant(n, &entries));
}
