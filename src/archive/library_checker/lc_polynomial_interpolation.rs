//! title: Polynomial Interpolation
//! url: https://judge.yosupo.jp/problem/polynomial_interpolation
//! time-limit: 10s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, xs: [Mint; n], ys: [Mint; n]);
    let points: Vec<_> = xs.into_iter().zip(ys).collect();
    output!(io, interpolate(&points));
}
