//! title: Inv of Formal Power Series (Sparse)
//! url: https://judge.yosupo.jp/problem/inv_of_formal_power_series_sparse
//! time-limit: 10s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, terms: [(usize, Mint)]);
    let mut f = vec![Mint::ZERO; n];
    for (place, value) in terms {
        f[place] = value;
    }
    output!(io, series_inverse(&f, n));
}
