//! title: Rank of Matrix
//! url: https://judge.yosupo.jp/problem/matrix_rank
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, m) = io.read();
    let matrix: Matrix<ModInt998244353> = (0..n).map(|_| io.read_vec(m)).collect();
    io.println(matrix.rank());
}
