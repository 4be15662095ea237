//! title: System of Linear Equations
//! url: https://judge.yosupo.jp/problem/system_of_linear_equations
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, m) = io.read();
    let matrix: Matrix<ModInt998244353> = (0..n).map(|_| io.read_vec(m)).collect();
    match matrix.solve(&io.read_vec(n)) {
        Some(solutions) => {
            io.println(solutions.kernel.len());
            io.println(solutions.particular);
            io.println_each(solutions.kernel);
        }
        None => io.println(-1),
    }
}
