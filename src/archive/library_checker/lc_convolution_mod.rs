//! title: Convolution
//! url: https://judge.yosupo.jp/problem/convolution_mod
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, m) = io.read();
    let a: Vec<ModInt998244353> = io.read_vec(n);
    let b = io.read_vec(m);
    io.println(convolution(&a, &b));
}
