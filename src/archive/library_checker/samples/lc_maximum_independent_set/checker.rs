//! Accepts any independent set of the greatest size.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        input!(input, n: usize, m: usize, edges: [(usize, usize); m]);
        let best: usize = answer.read();
        let set: BTreeSet<_> =
            (0..output.read_in(best..=best)).map(|_| output.read_in(0..n)).collect();
        output.require(set.len() == best, "a vertex comes twice");
        let is_inside = |(u, v): &(usize, usize)| set.contains(u) && set.contains(v);
        output.require(!edges.iter().any(is_inside), "two of the vertices are joined");
    });
}
