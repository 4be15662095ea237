//! title: Assignment Problem
//! url: https://judge.yosupo.jp/problem/assignment
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let n: usize = io.read();
    let (total, columns) = assignment(&io.read_grid::<i64>(n, n));
    io.println(total);
    io.println(columns);
}
