//! Accepts any spanning tree of the least weight.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        input!(input, n: usize, points: [(i64, i64); n]);
        let best: i64 = answer.read();
        output.read_in(best..=best);
        let mut joined = Dsu::new(n);
        let mut total = 0;
        for _ in 1..n {
            let (u, v) = (output.read_in(0..n), output.read_in(0..n));
            output.require(joined.try_merge(u, v), "the edges close a cycle");
            total += (points[u].0 - points[v].0).abs() + (points[u].1 - points[v].1).abs();
        }
        output.require(total == best, "the edges have another weight");
    });
}
