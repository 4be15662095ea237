//! title: Inv of Formal Power Series
//! url: https://judge.yosupo.jp/problem/inv_of_formal_power_series
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let n = io.read();
    let f: Vec<ModInt998244353> = io.read_vec(n);
    io.println(series_inverse(&f, n));
}
