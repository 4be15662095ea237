//! title: Number of Substrings
//! url: https://judge.yosupo.jp/problem/number_of_substrings
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let text: String = io.read();
    let n = text.len() as u64;
    let repeated: u64 = lcp_array(&text, &suffix_array(&text)).iter().map(|&len| len as u64).sum();
    io.println(n * (n + 1) / 2 - repeated);
}
