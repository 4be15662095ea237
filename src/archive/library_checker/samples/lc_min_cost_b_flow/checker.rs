//! Accepts any flow of the least cost, with potentials that prove it.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        input!(input, n: usize, m: usize, mut supplies: [i64; n]);
        input!(input, edges: [(usize, usize, i64, i64, i64); m]);
        let best: String = answer.read();
        require!(output, output.read::<String>() == best, "the least cost is wrong");
        if best == "infeasible" {
            return;
        }
        input!(output, potentials: [i64; n]);
        let mut total = 0;
        for (from, to, lower, upper, cost) in edges {
            let flow = output.read_in(lower..=upper);
            let reduced = cost + potentials[from] - potentials[to];
            let is_tight = (reduced <= 0 || flow == lower) && (reduced >= 0 || flow == upper);
            output.require(is_tight, "the potentials do not fit the flow");
            supplies[from] -= flow;
            supplies[to] += flow;
            total += i128::from(flow) * i128::from(cost);
        }
        output.require(supplies.iter().all(|&left| left == 0), "a supply is not met");
        output.require(total.to_string() == best, "the flow has another cost");
    });
}
