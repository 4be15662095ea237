//! title: Matrix Product (Mod 2)
//! url: https://judge.yosupo.jp/problem/matrix_product_mod_2
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, m: usize, k: usize);
    let a = BitMatrix::read(&mut io, n, m);
    let b = BitMatrix::read(&mut io, m, k);
    io.println(&a * &b);
}
