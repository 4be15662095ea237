//! title: Sqrt of Formal Power Series
//! url: https://judge.yosupo.jp/problem/sqrt_of_formal_power_series
//! time-limit: 10s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    input!(io, f: [Mint]);
    output!(io, series_sqrt(&f, f.len()));
}
