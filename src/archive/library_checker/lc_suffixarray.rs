//! title: Suffix Array
//! url: https://judge.yosupo.jp/problem/suffixarray
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let text: String = io.read();
    io.println(suffix_array(&text));
}
