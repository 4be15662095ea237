//! title: Pow of Formal Power Series
//! url: https://judge.yosupo.jp/problem/pow_of_formal_power_series
//! time-limit: 10s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, exponent: u64, f: [Mint; n]);
    output!(io, series_pow(&f, exponent, n));
}
