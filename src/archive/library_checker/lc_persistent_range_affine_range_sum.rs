//! title: Persistent Range Affine Range Sum
//! url: https://judge.yosupo.jp/problem/persistent_range_affine_range_sum
//! time-limit: 5s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let first = PersistentLazySegtree::with(
        io.read_vec(n),
        Mint::new(0),
        |x, y| x + y,
        |(a, b): (Mint, Mint), sum, len| a * sum + b * len,
        |(a, b), (c, d)| (a * c, a * d + b),
    );
    let mut versions = vec![first];
    let read_version = |io: &mut Io| (io.read::<i32>() + 1) as usize;
    for _ in 0..queries {
        let kind: u8 = io.read();
        let mut tree = versions[read_version(&mut io)].clone();
        match kind {
            0 => tree.apply_range(io.read::<usize>()..io.read(), io.read()),
            1 => tree.copy_range(&versions[read_version(&mut io)], io.read::<usize>()..io.read()),
            _ => output!(io, tree.prod(io.read::<usize>()..io.read())),
        }
        versions.push(tree);
    }
}
