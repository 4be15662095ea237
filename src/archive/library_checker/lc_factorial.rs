//! title: Factorial
//! url: https://judge.yosupo.jp/problem/factorial
//! time-limit: 10s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        output!(io, Mint::factorial(io.read::<u32>()));
    }
}
