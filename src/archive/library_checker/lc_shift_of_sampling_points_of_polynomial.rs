//! title: Shift of Sampling Points of Polynomial
//! url: https://judge.yosupo.jp/problem/shift_of_sampling_points_of_polynomial
//! time-limit: 5s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, count: usize, start: Mint, values: [Mint; n]);
    output!(io, shift_samples(&values, start, count));
}
