//! title: Bitwise Xor Convolution
//! url: https://judge.yosupo.jp/problem/bitwise_xor_convolution
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let bits: u32 = io.read();
    let a: Vec<ModInt998244353> = io.read_vec(1 << bits);
    let b = io.read_vec(1 << bits);
    io.println(xor_convolution(&a, &b));
}
