//! Accepts the components in any topological order. If no edge leads backward, no group splits a
//! component; if the count is right too, none holds two.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        let (n, m): (usize, usize) = (input.read(), input.read());
        let (count, right): (usize, usize) = (output.read(), answer.read());
        output.require(count == right, format_args!("{} components, not {}", right, count));
        let mut group_of = vec![None; n];
        for group in 0..count {
            for _ in 0..output.read_in(1..n + 1) {
                let v = output.read_in(0..n);
                output.require(group_of[v].is_none(), format_args!("{} is listed twice", v));
                group_of[v] = Some(group);
            }
        }
        output.require(!group_of.contains(&None), "a vertex is missing");
        for _ in 0..m {
            let (u, v): (usize, usize) = (input.read(), input.read());
            output.require(group_of[u] <= group_of[v], format_args!("{} {} leads back", u, v));
        }
    });
}
