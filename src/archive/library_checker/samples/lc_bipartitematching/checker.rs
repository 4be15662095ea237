//! Accepts any maximum matching.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        let (left, right, m): (usize, usize, usize) = (input.read(), input.read(), input.read());
        let edges: FastSet<(usize, usize)> = (0..m).map(|_| (input.read(), input.read())).collect();
        let (size, best): (usize, usize) = (output.read(), answer.read());
        output.require(size == best, format_args!("{} pairs are possible, not {}", best, size));
        let mut taken = FastSet::default();
        for _ in 0..size {
            let (a, b) = (output.read_in(0..left), output.read_in(0..right));
            output.require(edges.contains(&(a, b)), format_args!("{} {} is no edge", a, b));
            let free = taken.insert(a) && taken.insert(left + b);
            output.require(free, format_args!("{} {} shares an end with another pair", a, b));
        }
    });
}
