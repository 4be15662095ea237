//! title: Characteristic Polynomial
//! url: https://judge.yosupo.jp/problem/characteristic_polynomial
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let n = io.read();
    let matrix: Matrix<ModInt998244353> = (0..n).map(|_| io.read_vec(n)).collect();
    io.println(matrix.characteristic_polynomial());
}
