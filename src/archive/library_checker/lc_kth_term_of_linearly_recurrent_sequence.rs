//! title: Kth term of Linearly Recurrent Sequence
//! url: https://judge.yosupo.jp/problem/kth_term_of_linearly_recurrent_sequence
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (d, k) = io.read();
    let terms: Vec<ModInt998244353> = io.read_vec(d);
    let recurrence = io.read_vec(d);
    io.println(kth_term(&terms, &recurrence, k));
}
