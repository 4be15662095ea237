//! title: Rational Approximation
//! url: https://judge.yosupo.jp/problem/rational_approximation
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        input!(io, limit: u32, fraction: (u32, u32));
        output!(io, nearest_fractions(fraction, limit));
    }
}
