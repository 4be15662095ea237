//! title: Enumerate Cliques
//! url: https://judge.yosupo.jp/problem/enumerate_cliques
//! time-limit: 5s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, m: usize, values: [Mint; n], edges: [(usize, usize); m]);
    let mut sum = Mint::ZERO;
    Graph::undirected(n, &edges)
        .for_each_clique(|clique| sum += clique.iter().map(|&v| values[v]).product::<Mint>());
    io.println(sum);
}
