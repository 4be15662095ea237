//! title: Min Plus Convolution (Convex and Convex)
//! url: https://judge.yosupo.jp/problem/min_plus_convolution_convex_convex
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, m: usize, a: [u32; n], b: [u32; m]);
    output!(io, min_plus_convolution(&a, &b));
}
