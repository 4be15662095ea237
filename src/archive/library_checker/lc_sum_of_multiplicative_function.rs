//! title: Sum of Multiplicative Function
//! url: https://judge.yosupo.jp/problem/sum_of_multiplicative_function
//! time-limit: 10s

use goishi::contest::*;

type Mint = StaticModInt<469_762_049>;

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        input!(io, n: u64, a: Mint, b: Mint);
        let counts = PrimeSums::new(n, |v| v);
        let sums = PrimeSums::new(n, |v| Mint::new(u128::from(v) * u128::from(v + 1) / 2));
        let over_primes = |v| a * counts.up_to(v) + b * sums.up_to(v);
        output!(io, multiplicative_sum(n, over_primes, |p, e| a * e + b * p));
    }
}
