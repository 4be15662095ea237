//! title: Multipoint Evaluation (Geometric Sequence)
//! url: https://judge.yosupo.jp/problem/multipoint_evaluation_on_geometric_sequence
//! time-limit: 10s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, count: usize, first: Mint, ratio: Mint, f: [Mint; n]);
    output!(io, evaluate_geometric(&f, first, ratio, count));
}
