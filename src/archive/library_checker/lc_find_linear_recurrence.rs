//! title: Find Linear Recurrence
//! url: https://judge.yosupo.jp/problem/find_linear_recurrence
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, terms: [ModInt998244353]);
    let recurrence = find_recurrence(&terms);
    output!(io, recurrence.len());
    output!(io, recurrence);
}
