//! title: Stirling Number of the Second Kind
//! url: https://judge.yosupo.jp/problem/stirling_number_of_the_second_kind
//! time-limit: 10s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    output!(io, Mint::stirling_second_kind(io.read()));
}
