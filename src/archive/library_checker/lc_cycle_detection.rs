//! title: Cycle Detection (Directed)
//! url: https://judge.yosupo.jp/problem/cycle_detection
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, m): (usize, usize) = io.read();
    match Graph::directed(n, &io.read_vec::<(usize, usize)>(m)).find_cycle() {
        Some(cycle) => {
            io.println(cycle.edges.len());
            io.println_each(cycle.edges);
        }
        None => io.println(-1),
    }
}
