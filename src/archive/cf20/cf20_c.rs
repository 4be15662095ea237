//! title: Dijkstra?
//! url: https://codeforces.com/contest/20/problem/C
//! time-limit: 1s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, m: usize, edges: [(Usize1, Usize1, u64); m]);
    match Graph::undirected(n, &edges).dijkstra(0).path(n - 1) {
        Some(path) => output!(io, path.iter().map(|v| v + 1)),
        None => output!(io, -1),
    }
}
