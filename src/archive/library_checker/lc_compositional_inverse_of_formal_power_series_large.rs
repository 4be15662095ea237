//! title: Compositional Inverse of Formal Power Series (Large)
//! url: https://judge.yosupo.jp/problem/compositional_inverse_of_formal_power_series_large
//! time-limit: 10s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    input!(io, f: [Mint]);
    output!(io, series_compositional_inverse(&f, f.len()));
}
