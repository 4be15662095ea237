//! title: Two-Edge-Connected Components
//! url: https://judge.yosupo.jp/problem/two_edge_connected_components
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, m): (usize, usize) = io.read();
    let groups = Graph::undirected(n, &io.read_vec::<(usize, usize)>(m)).two_edge_components();
    io.println(groups.len());
    io.println_each(groups.iter().map(|group| (group.len(), group)));
}
