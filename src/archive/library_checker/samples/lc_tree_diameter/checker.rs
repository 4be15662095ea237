//! Accepts any path of the greatest weight.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        input!(input, n: usize, mut edges: [(usize, usize, u64); n - 1]);
        let best: u64 = answer.read();
        output.read_in(best..=best);
        let path: Vec<_> = (0..output.read_in(1..=n)).map(|_| output.read_in(0..n)).collect();
        let mut total = 0;
        for ends in path.windows(2) {
            let place = edges.iter().position(|&(u, v, _)| ends == [u, v] || ends == [v, u]);
            total += edges.remove(place.unwrap_or_else(|| output.reject("a step has no edge"))).2;
        }
        output.require(total == best, "the path has another weight");
    });
}
