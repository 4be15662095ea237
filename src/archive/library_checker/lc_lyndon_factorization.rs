//! title: Lyndon Factorization
//! url: https://judge.yosupo.jp/problem/lyndon_factorization
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let words = lyndon_factorization(io.read::<Vec<u8>>());
    output!(io, 0, words.map(|word| word.end));
}
