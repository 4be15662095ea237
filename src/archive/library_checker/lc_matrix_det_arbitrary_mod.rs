//! title: Determinant of Matrix (Arbitrary Mod)
//! url: https://judge.yosupo.jp/problem/matrix_det_arbitrary_mod
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, modulus: u32);
    ModInt::set_modulus(modulus);
    let matrix: Matrix<ModInt> = (0..n).map(|_| io.read_vec(n)).collect();
    io.println(matrix.determinant());
}
