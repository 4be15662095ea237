//! title: Bernoulli Number
//! url: https://judge.yosupo.jp/problem/bernoulli_number
//! time-limit: 10s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    output!(io, Mint::bernoulli_numbers(io.read()));
}
