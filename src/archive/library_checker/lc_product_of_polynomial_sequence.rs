//! title: Product of Polynomial Sequence
//! url: https://judge.yosupo.jp/problem/product_of_polynomial_sequence
//! time-limit: 10s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    let mut factors = Vec::new();
    for _ in 0..io.read::<usize>() {
        let degree: usize = io.read();
        factors.push(io.read_vec::<Mint>(degree + 1));
    }
    output!(io, multiply_polynomials(factors));
}
