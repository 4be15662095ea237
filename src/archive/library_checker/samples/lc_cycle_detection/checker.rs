//! Accepts any cycle that takes no edge twice.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        let _n: usize = input.read();
        let m: usize = input.read();
        let mut unused: Vec<_> = (0..m).map(|_| Some((input.read(), input.read()))).collect();
        if answer.read::<i64>() == -1 {
            output.read_in(-1..=-1);
            return;
        }
        let mut cycle: Vec<(usize, usize)> = Vec::new();
        for _ in 0..output.read_in(1..=m) {
            let edge = unused[output.read_in(0..m)].take();
            cycle.push(edge.unwrap_or_else(|| output.reject("an edge is taken twice")));
        }
        for (edge, next) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
            output.require(edge.1 == next.0, format_args!("{:?} cannot follow {:?}", next, edge));
        }
    });
}
