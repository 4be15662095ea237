//! Accepts any matching of the greatest size.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        input!(input, n: usize, m: usize, edges: [(usize, usize); m]);
        let best: usize = answer.read();
        let mut used = BTreeSet::new();
        for _ in 0..output.read_in(best..=best) {
            let (u, v) = (output.read_in(0..n), output.read_in(0..n));
            output.require(edges.contains(&(u, v)) || edges.contains(&(v, u)), "a pair is no edge");
            output.require(used.insert(u) && used.insert(v), "a vertex is matched twice");
        }
    });
}
