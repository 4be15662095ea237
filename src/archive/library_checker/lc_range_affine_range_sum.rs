//! title: Range Affine Range Sum
//! url: https://judge.yosupo.jp/problem/range_affine_range_sum
//! time-limit: 5s

use goishi::contest::*;

type Mint = ModInt998244353;

/// The maps `x -> a * x + b`, on sums.
struct Affine;

impl MapMonoid for Affine {
    type M = Additive<Mint>;
    type F = (Mint, Mint);

    fn identity_map() -> Self::F {
        (Mint::new(1), Mint::new(0))
    }

    fn mapping(&(a, b): &Self::F, &x: &Mint) -> Mint {
        a * x + b
    }

    fn composition(&(a, b): &Self::F, &(c, d): &Self::F) -> Self::F {
        (a * c, a * d + b)
    }

    fn scaled(&(a, b): &Self::F, len: usize) -> Self::F {
        (a, b * Mint::raw(len as u32))
    }
}

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let mut tree = LazySegtree::<Affine>::from(io.read_vec(n));
    for _ in 0..queries {
        let (kind, start, end): (u8, usize, usize) = io.read();
        if kind == 0 {
            tree.apply_range(start..end, io.read());
        } else {
            io.println(tree.prod(start..end));
        }
    }
}
