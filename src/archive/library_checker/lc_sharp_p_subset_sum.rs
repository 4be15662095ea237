//! title: #_p Subset Sum
//! url: https://judge.yosupo.jp/problem/sharp_p_subset_sum
//! time-limit: 10s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, most: usize);
    let mut counts = vec![0; most + 1];
    for _ in 0..n {
        counts[io.read::<usize>()] += 1;
    }
    // Each 1 + x^s has the logarithm x^s - x^2s / 2 + ..., which is summed times its exponents.
    let mut log: Vec<Mint> =
        counts.iter().enumerate().map(|(s, &count)| Mint::new(s) * count).collect();
    divisor_sums(&mut log);
    let table = Binomials::<Mint>::new(most);
    for k in (1..=most).rev() {
        let from_even_multiples = if k % 2 == 0 { log[k / 2] } else { Mint::ZERO };
        log[k] = (log[k] - from_even_multiples * 2) * table.inverse(k);
    }
    io.println(&series_exp(&log, most + 1)[1..]);
}
