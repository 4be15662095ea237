//! title: Find Linear Recurrence
//! url: https://judge.yosupo.jp/problem/find_linear_recurrence
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let n = io.read();
    let terms: Vec<ModInt998244353> = io.read_vec(n);
    let recurrence = find_recurrence(&terms);
    io.println(recurrence.len());
    io.println(recurrence);
}
