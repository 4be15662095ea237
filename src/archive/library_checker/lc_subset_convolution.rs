//! title: Subset Convolution
//! url: https://judge.yosupo.jp/problem/subset_convolution
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let bits: u32 = io.read();
    let a: Vec<ModInt998244353> = io.read_vec(1 << bits);
    let b = io.read_vec(1 << bits);
    io.println(subset_convolution(&a, &b));
}
