//! title: Determinant of Matrix (Mod 2)
//! url: https://judge.yosupo.jp/problem/matrix_det_mod_2
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let n = io.read();
    let matrix = BitMatrix::read(&mut io, n, n);
    io.println(u8::from(matrix.determinant()));
}
