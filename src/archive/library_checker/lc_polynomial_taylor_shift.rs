//! title: Polynomial Taylor Shift
//! url: https://judge.yosupo.jp/problem/polynomial_taylor_shift
//! time-limit: 5s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, shift: Mint, f: [Mint; n]);
    output!(io, taylor_shift(&f, shift));
}
