//! title: Convolution (Mod 1,000,000,007)
//! url: https://judge.yosupo.jp/problem/convolution_mod_1000000007
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, m: usize, a: [ModInt1000000007; n], b: [ModInt1000000007; m]);
    output!(io, convolution(&a, &b));
}
