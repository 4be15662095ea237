//! title: Convolution (Mod 1,000,000,007)
//! url: https://judge.yosupo.jp/problem/convolution_mod_1000000007
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, m) = io.read();
    let a: Vec<ModInt1000000007> = io.read_vec(n);
    let b = io.read_vec(m);
    io.println(convolution(&a, &b));
}
