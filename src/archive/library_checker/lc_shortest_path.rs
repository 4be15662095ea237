//! title: Shortest Path
//! url: https://judge.yosupo.jp/problem/shortest_path
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, m, source, target) = io.read();
    let graph = Graph::directed(n, &io.read_vec::<(usize, usize, u64)>(m));
    let paths = graph.dijkstra(source);
    match paths.dist(target).zip(paths.path(target)) {
        Some((dist, path)) => {
            io.println((dist, path.len() - 1));
            io.println_each(path.windows(2));
        }
        None => io.println(-1),
    }
}
