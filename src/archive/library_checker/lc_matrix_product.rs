//! title: Matrix Product
//! url: https://judge.yosupo.jp/problem/matrix_product
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, m, k): (usize, usize, usize) = io.read();
    let a: Matrix<ModInt998244353> = (0..n).map(|_| io.read_vec(m)).collect();
    let b: Matrix<ModInt998244353> = (0..m).map(|_| io.read_vec(k)).collect();
    io.println_each((&a * &b).rows());
}
