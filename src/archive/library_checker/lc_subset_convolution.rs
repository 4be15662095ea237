//! title: Subset Convolution
//! url: https://judge.yosupo.jp/problem/subset_convolution
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, bits: u32, a: [ModInt998244353; 1 << bits], b: [ModInt998244353; 1 << bits]);
    output!(io, subset_convolution(&a, &b));
}
