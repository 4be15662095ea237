//! title: Gcd Convolution
//! url: https://judge.yosupo.jp/problem/gcd_convolution
//! time-limit: 5s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, mut a: [Mint; n], mut b: [Mint; n]);
    a.insert(0, Mint::ZERO);
    b.insert(0, Mint::ZERO);
    io.println(&gcd_convolution(&a, &b)[1..]);
}
