//! title: Number of Substrings
//! url: https://judge.yosupo.jp/problem/number_of_substrings
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let text: String = io.read();
    io.println(distinct_substrings(text));
}
