//! title: Edge Coloring of Bipartite Graph
//! url: https://judge.yosupo.jp/problem/bipartite_edge_coloring
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, left: usize, right: usize, m: usize, edges: [(usize, usize); m]);
    let colours = bipartite_edge_colouring(left, right, &edges);
    io.println(colours.iter().max().unwrap() + 1);
    io.println_each(colours);
}
