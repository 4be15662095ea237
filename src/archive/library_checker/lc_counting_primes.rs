//! title: Counting Primes
//! url: https://judge.yosupo.jp/problem/counting_primes
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    output!(io, count_primes(io.read::<u64>()));
}
