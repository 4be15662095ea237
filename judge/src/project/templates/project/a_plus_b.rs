//! url: https://judge.yosupo.jp/problem/aplusb
//! time-limit: 2s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, a: i64, b: i64);
    output!(io, a + b);
}
