//! title: Enumerate Primes
//! url: https://judge.yosupo.jp/problem/enumerate_primes
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: u32, stride: usize, first: usize);
    let mut chosen = Vec::new();
    let mut count = 0;
    primes_in(..=n).for_each(|prime| {
        if count == first + chosen.len() * stride {
            chosen.push(prime);
        }
        count += 1;
    });
    output!(io, count, chosen.len());
    output!(io, chosen);
}
