//! title: Sqrt Mod
//! url: https://judge.yosupo.jp/problem/sqrt_mod
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        output!(io, sqrt_mod::<i64>(io.read(), io.read()));
    }
}
