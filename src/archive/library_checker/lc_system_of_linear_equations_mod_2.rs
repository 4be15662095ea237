//! title: System of Linear Equations (Mod 2)
//! url: https://judge.yosupo.jp/problem/system_of_linear_equations_mod_2
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, m) = io.read();
    let matrix = BitMatrix::read(&mut io, n, m);
    let right: Vec<bool> = io.read::<String>().chars().map(|digit| digit == '1').collect();
    match matrix.solve(&right) {
        Some(Solutions { particular, mut kernel }) => {
            io.println(kernel.len());
            kernel.insert(0, particular);
            io.println(BitMatrix::from(kernel));
        }
        None => io.println(-1),
    }
}
