//! title: Critical Hit
//! url: https://atcoder.jp/contests/abc280/tasks/abc280_e
//! time-limit: 2s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, percent: Mint);
    let critical = percent / 100;
    let mut attacks = vec![Mint::ONE; n + 1];
    attacks[0] = Mint::ZERO;
    for i in 2..=n {
        update!(attacks[i] += critical * attacks[i - 2] + (1 - critical) * attacks[i - 1]);
    }
    output!(io, attacks[n]);
}
