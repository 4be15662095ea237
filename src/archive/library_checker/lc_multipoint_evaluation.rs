//! title: Multipoint Evaluation
//! url: https://judge.yosupo.jp/problem/multipoint_evaluation
//! time-limit: 10s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, m: usize, f: [Mint; n], points: [Mint; m]);
    output!(io, evaluate_polynomial(&f, &points));
}
