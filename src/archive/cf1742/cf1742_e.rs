//! title: Scuza
//! url: https://codeforces.com/contest/1742/problem/E
//! time-limit: 3s

use goishi::contest::*;

fn solve(io: &mut Io) {
    input!(io, n: usize, q: usize, mut steps: [u64; n], legs: [u64; q]);
    let heights = steps.prefix_sums();
    for i in 1..n {
        chmax!(steps[i], steps[i - 1]);
    }
    output!(io, legs.iter().map(|leg| heights[steps.upper_bound(leg)]));
}

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        solve(&mut io);
    }
}
