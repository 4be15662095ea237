//! title: Yet Another Recursive Function
//! url: https://atcoder.jp/contests/abc275/tasks/abc275_d
//! time-limit: 2s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    memoized!(f, |k: u64| -> u64 { if k == 0 { 1 } else { f!(k / 2) + f!(k / 3) } });
    output!(io, f!(io.read()));
}
