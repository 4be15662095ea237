//! title: Rank of Matrix (Mod 2)
//! url: https://judge.yosupo.jp/problem/matrix_rank_mod_2
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, m) = io.read();
    let matrix = BitMatrix::read(&mut io, n, m);
    io.println(matrix.rank());
}
