//! title: Run Enumerate
//! url: https://judge.yosupo.jp/problem/runenumerate
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let runs = maximal_runs(io.read::<Vec<u8>>());
    output!(io, runs.len());
    for (period, range) in runs {
        output!(io, period, range.start, range.end);
    }
}
