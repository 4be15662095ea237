//! title: Dynamic Sequence Range Affine Range Sum
//! url: https://judge.yosupo.jp/problem/dynamic_sequence_range_affine_range_sum
//! time-limit: 10s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let mut list = Sequence::with(
        io.read_vec(n),
        Mint::new(0),
        |x, y| x + y,
        |(a, b): (Mint, Mint), sum, len| a * sum + b * len,
        |(a, b), (c, d)| (a * c, a * d + b),
    );
    for _ in 0..queries {
        let (kind, index): (u8, usize) = io.read();
        match kind {
            0 => list.insert(index, io.read()),
            1 => {
                list.remove(index);
            }
            2 => list.reverse(index..io.read()),
            3 => list.apply_range(index..io.read(), io.read()),
            _ => output!(io, list.prod(index..io.read())),
        }
    }
}
