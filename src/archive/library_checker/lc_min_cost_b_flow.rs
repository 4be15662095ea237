//! title: Minimum Cost b-flow
//! url: https://judge.yosupo.jp/problem/min_cost_b_flow
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, m: usize);
    let mut network = SupplyNetwork::new(n);
    (0..n).for_each(|v| network.add_supply(v, io.read()));
    for _ in 0..m {
        input!(io, from: usize, to: usize, lower: i64, upper: i64, cost: i64);
        network.add_edge(from, to, lower..=upper, cost);
    }
    match network.solve() {
        Some(best) => {
            io.println(best.cost);
            io.println_each(best.potentials.iter().chain(&best.flows));
        }
        None => io.println("infeasible"),
    }
}
