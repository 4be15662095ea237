//! title: Stirling Number of the First Kind
//! url: https://judge.yosupo.jp/problem/stirling_number_of_the_first_kind
//! time-limit: 10s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    let mut row = Mint::stirling_first_kind(io.read());
    for count in row.iter_mut().rev().skip(1).step_by(2) {
        *count = -*count;
    }
    output!(io, row);
}
