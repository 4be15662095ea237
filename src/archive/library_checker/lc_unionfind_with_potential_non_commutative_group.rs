//! title: Unionfind with Potential (Non-Commutative Group)
//! url: https://judge.yosupo.jp/problem/unionfind_with_potential_non_commutative_group
//! time-limit: 5s

use goishi::contest::*;

type Mint = ModInt998244353;

/// A 2 × 2 matrix of determinant 1, by rows. Its group is written as a sum.
#[derive(Clone, Copy, PartialEq)]
struct Map([Mint; 4]);

impl Default for Map {
    fn default() -> Self {
        Map([1, 0, 0, 1].map(Mint::new))
    }
}

impl std::ops::Add for Map {
    type Output = Self;
    fn add(self, Map([e, f, g, h]): Self) -> Self {
        let [a, b, c, d] = self.0;
        Map([a * e + b * g, a * f + b * h, c * e + d * g, c * f + d * h])
    }
}

impl std::ops::Neg for Map {
    type Output = Self;
    fn neg(self) -> Self {
        let [a, b, c, d] = self.0;
        Map([d, -b, -c, a])
    }
}

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let mut dsu = PotentialDsu::new(n);
    for _ in 0..queries {
        let (kind, u, v): (u8, usize, usize) = io.read();
        match kind {
            0 => output!(io, dsu.relate(v, u, Map(io.read())) as u8),
            _ => output!(io, dsu.difference(v, u).map(|map| map.0)),
        }
    }
}
