//! Accepts any shortest path that visits no vertex twice.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        let (n, m): (usize, usize) = (input.read(), input.read());
        let (source, target): (usize, usize) = (input.read(), input.read());
        let weights: FastMap<(usize, usize), i64> =
            (0..m).map(|_| ((input.read(), input.read()), input.read())).collect();
        let (dist, best): (i64, i64) = (output.read(), answer.read());
        output.require(dist == best, format_args!("the distance is {}, not {}", best, dist));
        if best < 0 {
            return;
        }
        let (mut at, mut total, mut left) = (source, 0, vec![false; n]);
        for _ in 0..output.read_in(1..n) {
            let (u, v) = (output.read_in(0..n), output.read_in(0..n));
            let leads_on = u == at && weights.contains_key(&(u, v));
            output.require(leads_on, format_args!("{} {} is no edge out of {}", u, v, at));
            left[u] = true;
            output.require(!left[v], format_args!("the path returns to {}", v));
            total += weights[&(u, v)];
            at = v;
        }
        output.require(at == target, format_args!("the path ends at {}", at));
        output.require(total == best, format_args!("the path weighs {}", total));
    });
}
