//! title: Pow of Matrix
//! url: https://judge.yosupo.jp/problem/pow_of_matrix
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, exponent: u64);
    let matrix: Matrix<ModInt998244353> = (0..n).map(|_| io.read_vec(n)).collect();
    io.println(matrix.pow(exponent));
}
