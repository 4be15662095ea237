//! title: Dynamic Point Rectangle Affine Rectangle Sum
//! url: https://judge.yosupo.jp/problem/dynamic_point_set_rectangle_affine_rectangle_sum
//! time-limit: 10s

use goishi::contest::*;

type Mint = ModInt998244353;

enum Query {
    Set(usize, Mint),
    Sum([u32; 4]),
    Apply([u32; 4], (Mint, Mint)),
}

fn main() {
    let mut io = Io::new();
    let (n, count): (usize, usize) = io.read();
    // A value is a sum of weights, and how many of its points have been added.
    let mut points = Vec::new();
    let mut queries = Vec::new();
    for i in 0..n + count {
        queries.push(match if i < n { 0 } else { io.read::<u8>() } {
            0 => {
                points.push((io.read(), io.read(), (Mint::new(0), 0u32)));
                Query::Set(points.len() - 1, io.read())
            }
            1 => Query::Set(io.read(), io.read()),
            2 => Query::Sum(io.read()),
            _ => Query::Apply(io.read(), io.read()),
        });
    }
    let mut tree = KdTree::with(
        points,
        (Mint::new(0), 0),
        |x, y| (x.0 + y.0, x.1 + y.1),
        |(a, b): (Mint, Mint), (sum, added), _| (a * sum + b * added, added),
        |(a, b), (c, d)| (a * c, a * d + b),
    );
    for query in queries {
        match query {
            Query::Set(index, weight) => tree.set(index, (weight, 1)),
            Query::Sum([l, d, r, u]) => io.println(tree.prod(l..r, d..u).0),
            Query::Apply([l, d, r, u], map) => tree.apply_range(l..r, d..u, map),
        }
    }
}
