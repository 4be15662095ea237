//! Accepts any cycle that passes no vertex or edge twice.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        input!(input, n: usize, m: usize, edges: [(usize, usize); m]);
        if answer.read::<i64>() == -1 {
            output.read_in(-1..=-1);
            return;
        }
        let vertices: Vec<_> = (0..output.read_in(1..=m)).map(|_| output.read_in(0..n)).collect();
        let mut used = BTreeSet::new();
        for (&u, &v) in vertices.iter().zip(vertices.iter().cycle().skip(1)) {
            let i = output.read_in(0..m);
            output.require(edges[i] == (u, v) || edges[i] == (v, u), "an edge has other ends");
            output.require(used.insert(u) && used.insert(n + i), "a vertex or an edge comes twice");
        }
    });
}
