//! title: Cycle Detection (Undirected)
//! url: https://judge.yosupo.jp/problem/cycle_detection_undirected
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, m: usize, edges: [(usize, usize); m]);
    match Graph::undirected(n, &edges).find_cycle() {
        Some(cycle) => {
            io.println(cycle.edges.len());
            io.println(&cycle.vertices[..cycle.edges.len()]);
            io.println(cycle.edges);
        }
        None => io.println(-1),
    }
}
