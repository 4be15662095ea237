//! Accepts any edges of the least weight that join the terminals.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        input!(input, n: usize, m: usize, edges: [(usize, usize, u64); m], terminals: [usize]);
        let best: u64 = answer.read();
        output.read_in(best..=best);
        let mut joined = Dsu::new(n);
        let mut total = 0;
        for _ in 0..output.read_in(0..n) {
            let (u, v, weight) = edges[output.read_in(0..m)];
            joined.merge(u, v);
            total += weight;
        }
        output.require(total == best, "the edges have another weight");
        output.require(terminals.iter().all(|&v| joined.same(v, terminals[0])), "they are apart");
    });
}
