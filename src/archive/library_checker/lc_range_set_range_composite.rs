//! title: Range Set Range Composite
//! url: https://judge.yosupo.jp/problem/range_set_range_composite
//! time-limit: 5s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let identity = (Mint::new(1), Mint::new(0));
    let mut maps =
        AssignSegtree::with(io.read_vec(n), identity, |(a, b), (c, d)| (c * a, c * b + d));
    for _ in 0..queries {
        let (kind, start, end): (u8, usize, usize) = io.read();
        if kind == 0 {
            maps.assign_range(start..end, io.read());
        } else {
            let (a, b) = maps.prod(start..end);
            output!(io, a * io.read::<Mint>() + b);
        }
    }
}
