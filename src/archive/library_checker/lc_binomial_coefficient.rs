//! title: Binomial Coefficient
//! url: https://judge.yosupo.jp/problem/binomial_coefficient
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, queries: usize, modulus: u32);
    ModInt::set_modulus(modulus);
    let table = LargeBinomials::<ModInt>::new();
    for _ in 0..queries {
        input!(io, n: u64, k: u64);
        output!(io, table.choose(n, k));
    }
}
