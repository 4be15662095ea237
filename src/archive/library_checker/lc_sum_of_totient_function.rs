//! title: Sum of Totient Function
//! url: https://judge.yosupo.jp/problem/sum_of_totient_function
//! time-limit: 5s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    let n: u64 = io.read();
    let counts = PrimeSums::new(n, |v| v);
    let sums = PrimeSums::new(n, |v| Mint::new(u128::from(v) * u128::from(v + 1) / 2));
    let over_primes = |v| sums.up_to(v) - counts.up_to(v);
    output!(io, multiplicative_sum(n, over_primes, |p, e| Mint::new(p.pow(e - 1) * (p - 1))));
}
