//! title: Tree Path Composite Sum
//! url: https://judge.yosupo.jp/problem/tree_path_composite_sum
//! time-limit: 5s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    let n: usize = io.read();
    let values: Vec<Mint> = io.read_vec(n);
    let edges: Vec<(usize, usize, (Mint, Mint))> = io.read_vec(n - 1);
    // For a subtree: the sum of its values as they arrive at its top, and their number.
    let answers = RootedTree::new(n, &edges, 0).reroot(
        (Mint::new(0), Mint::new(0)),
        |a, b| (a.0 + b.0, a.1 + b.1),
        |(sum, count), v| (sum + values[v], count + 1),
        |(sum, count), edge| {
            let (b, c) = edges[edge].2;
            (b * sum + c * count, count)
        },
    );
    io.println_iter(answers.iter().map(|&(sum, _)| sum));
}
