//! title: Point Set Range Composite (Large Array)
//! url: https://judge.yosupo.jp/problem/point_set_range_composite_large_array
//! time-limit: 10s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    let (_, count): (u32, usize) = io.read();
    let queries: Vec<(u8, u32, u32, Mint)> = io.read_vec(count);
    let places: Coordinates<_> =
        queries.iter().filter(|query| query.0 == 0).map(|query| query.1).collect();
    let identity = (Mint::new(1), Mint::new(0));
    let mut maps =
        Segtree::with(vec![identity; places.len()], identity, |(a, b), (c, d)| (c * a, c * b + d));
    for (kind, first, second, last) in queries {
        let start = places.lower_bound(&first);
        if kind == 0 {
            maps.set(start, (Mint::new(second), last));
        } else {
            let (a, b) = maps.prod(start..places.lower_bound(&second));
            output!(io, a * last + b);
        }
    }
}
