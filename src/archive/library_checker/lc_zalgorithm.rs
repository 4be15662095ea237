//! title: Z Algorithm
//! url: https://judge.yosupo.jp/problem/zalgorithm
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let text: String = io.read();
    io.println(z_algorithm(&text));
}
