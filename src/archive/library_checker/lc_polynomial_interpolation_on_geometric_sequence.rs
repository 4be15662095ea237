//! title: Polynomial Interpolation (Geometric Sequence)
//! url: https://judge.yosupo.jp/problem/polynomial_interpolation_on_geometric_sequence
//! time-limit: 5s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, first: Mint, ratio: Mint, values: [Mint; n]);
    output!(io, interpolate_geometric(&values, first, ratio));
}
