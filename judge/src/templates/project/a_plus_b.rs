//! url: https://judge.yosupo.jp/problem/aplusb
//! time-limit: 2s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (a, b): (i64, i64) = io.read();
    io.println(a + b);
}
