//! title: Partition Function
//! url: https://judge.yosupo.jp/problem/partition_function
//! time-limit: 10s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    output!(io, Mint::partition_numbers(io.read()));
}
