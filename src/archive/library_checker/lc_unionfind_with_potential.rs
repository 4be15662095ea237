//! title: Unionfind with Potential
//! url: https://judge.yosupo.jp/problem/unionfind_with_potential
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let mut dsu = PotentialDsu::<ModInt998244353>::new(n);
    for _ in 0..queries {
        let (kind, u, v): (u8, usize, usize) = io.read();
        match kind {
            0 => output!(io, dsu.relate(v, u, io.read()) as u8),
            _ => output!(io, dsu.difference(v, u)),
        }
    }
}
