//! title: Discrete Logarithm
//! url: https://judge.yosupo.jp/problem/discrete_logarithm_mod
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        let (base, target, modulus): (i64, i64, i64) = io.read();
        output!(io, discrete_log(base, target, modulus));
    }
}
