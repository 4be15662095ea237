//! title: Determinant of Matrix
//! url: https://judge.yosupo.jp/problem/matrix_det
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let n = io.read();
    let matrix: Matrix<ModInt998244353> = (0..n).map(|_| io.read_vec(n)).collect();
    io.println(matrix.determinant());
}
