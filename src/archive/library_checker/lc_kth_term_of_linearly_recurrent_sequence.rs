//! title: Kth term of Linearly Recurrent Sequence
//! url: https://judge.yosupo.jp/problem/kth_term_of_linearly_recurrent_sequence
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, d: usize, k: u64, terms: [ModInt998244353; d], recurrence: [ModInt998244353; d]);
    output!(io, kth_term(&terms, &recurrence, k));
}
