//! title: Primality Test
//! url: https://judge.yosupo.jp/problem/primality_test
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        output!(io, YesNo(is_prime(io.read::<u64>())));
    }
}
