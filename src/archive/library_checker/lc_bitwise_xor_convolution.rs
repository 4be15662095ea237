//! title: Bitwise Xor Convolution
//! url: https://judge.yosupo.jp/problem/bitwise_xor_convolution
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, bits: u32, a: [ModInt998244353; 1 << bits], b: [ModInt998244353; 1 << bits]);
    output!(io, xor_convolution(&a, &b));
}
