//! title: Strongly Connected Components
//! url: https://judge.yosupo.jp/problem/scc
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, m): (usize, usize) = io.read();
    let mut graph = SccGraph::new(n);
    for _ in 0..m {
        graph.add_edge(io.read(), io.read());
    }
    let groups = graph.scc();
    io.println(groups.len());
    io.println_each(groups.iter().map(|group| (group.len(), group)));
}
