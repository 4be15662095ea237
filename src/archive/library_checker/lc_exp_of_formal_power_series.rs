//! title: Exp of Formal Power Series
//! url: https://judge.yosupo.jp/problem/exp_of_formal_power_series
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, f: [ModInt998244353]);
    output!(io, series_exp(&f, f.len()));
}
