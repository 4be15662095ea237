//! title: Composition of Formal Power Series (Large)
//! url: https://judge.yosupo.jp/problem/composition_of_formal_power_series_large
//! time-limit: 10s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, f: [Mint; n], g: [Mint; n]);
    output!(io, series_compose(&f, &g, n));
}
