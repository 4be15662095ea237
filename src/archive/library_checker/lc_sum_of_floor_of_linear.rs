//! title: Sum of Floor of Linear
//! url: https://judge.yosupo.jp/problem/sum_of_floor_of_linear
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        let (n, m, a, b): (i64, _, _, _) = io.read();
        io.println(floor_sum(n, m, a, b));
    }
}
