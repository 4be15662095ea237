//! title: Eulerian Trail (Undirected)
//! url: https://judge.yosupo.jp/problem/eulerian_trail_undirected
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        let (n, m): (usize, usize) = io.read();
        match Graph::undirected(n, &io.read_vec::<(usize, usize)>(m)).euler_trail(None) {
            Some(trail) => {
                io.println("Yes");
                io.println(trail.vertices);
                io.println(trail.edges);
            }
            None => io.println("No"),
        }
    }
}
