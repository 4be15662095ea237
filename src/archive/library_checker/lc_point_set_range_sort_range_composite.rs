//! title: Point Set Range Sort Range Composite
//! url: https://judge.yosupo.jp/problem/point_set_range_sort_range_composite
//! time-limit: 10s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let identity = (Mint::new(1), Mint::new(0));
    let mut maps =
        SortingSegtree::with(io.read_vec(n), identity, |(a, b), (c, d)| (c * a, c * b + d));
    for _ in 0..queries {
        let (kind, index): (u8, usize) = io.read();
        match kind {
            0 => maps.set(index, io.read(), io.read()),
            1 => {
                let (a, b) = maps.prod(index..io.read());
                output!(io, a * io.read::<Mint>() + b);
            }
            2 => maps.sort(index..io.read()),
            _ => maps.sort_descending(index..io.read()),
        }
    }
}
