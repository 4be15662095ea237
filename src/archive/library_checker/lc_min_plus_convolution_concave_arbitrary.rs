//! title: Min Plus Convolution (Concave and Arbitrary)
//! url: https://judge.yosupo.jp/problem/min_plus_convolution_concave_arbitrary
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, m: usize, a: [u32; n], b: [u32; m]);
    output!(io, min_plus_convolution(&a, &b));
}
