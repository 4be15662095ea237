//! title: Bell Number
//! url: https://judge.yosupo.jp/problem/bell_number
//! time-limit: 10s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    output!(io, Mint::bell_numbers(io.read()));
}
