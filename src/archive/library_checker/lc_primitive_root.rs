//! title: Primitive Root
//! url: https://judge.yosupo.jp/problem/primitive_root
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        output!(io, primitive_root(io.read::<u64>()));
    }
}
