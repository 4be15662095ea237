//! title: Counting Square-free Integers
//! url: https://judge.yosupo.jp/problem/counting_squarefrees
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    output!(io, count_squarefree(io.read::<u64>()));
}
