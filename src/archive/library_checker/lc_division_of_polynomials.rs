//! title: Division of Polynomials
//! url: https://judge.yosupo.jp/problem/division_of_polynomials
//! time-limit: 10s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, m: usize, f: [Mint; n], g: [Mint; m]);
    let (quotient, rest) = divide_polynomials(&f, &g);
    output!(io, quotient.len(), rest.len());
    output!(io, quotient);
    output!(io, rest);
}
