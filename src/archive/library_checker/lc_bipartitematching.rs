//! title: Matching on Bipartite Graph
//! url: https://judge.yosupo.jp/problem/bipartitematching
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (left, right, m): (usize, usize, usize) = io.read();
    let (source, sink) = (left + right, left + right + 1);
    let mut network = MfGraph::<u32>::new(sink + 1);
    for _ in 0..m {
        let (a, b): (usize, usize) = io.read();
        network.add_edge(a, left + b, 1);
    }
    for a in 0..left {
        network.add_edge(source, a, 1);
    }
    for b in 0..right {
        network.add_edge(left + b, sink, 1);
    }
    io.println(network.flow(source, sink));
    let matched = network.edges()[..m].iter().filter(|edge| edge.flow == 1);
    io.println_each(matched.map(|edge| (edge.from, edge.to - left)));
}
