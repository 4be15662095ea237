//! title: Inverse Matrix (Mod 2)
//! url: https://judge.yosupo.jp/problem/inverse_matrix_mod_2
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let n = io.read();
    match BitMatrix::read(&mut io, n, n).inverse() {
        Some(inverse) => io.println(inverse),
        None => io.println(-1),
    }
}
