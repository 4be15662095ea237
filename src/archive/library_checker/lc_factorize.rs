//! title: Factorize
//! url: https://judge.yosupo.jp/problem/factorize
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    // A test may ask for the same hard number a hundred times.
    let mut known = std::collections::BTreeMap::new();
    for _ in 0..io.read::<usize>() {
        let n: u64 = io.read();
        let mut primes = Vec::new();
        for &mut (prime, exponent) in known.entry(n).or_insert_with(|| factorize(n)) {
            primes.extend((0..exponent).map(|_| prime));
        }
        io.println((primes.len(), primes));
    }
}
