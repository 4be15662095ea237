//! title: Tetration Mod
//! url: https://judge.yosupo.jp/problem/tetration_mod
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        input!(io, base: u32, height: u32, modulus: u32);
        output!(io, tetration_mod(base, height, modulus));
    }
}
