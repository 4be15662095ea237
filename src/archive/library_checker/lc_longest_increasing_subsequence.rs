//! title: Longest Increasing Subsequence
//! url: https://judge.yosupo.jp/problem/longest_increasing_subsequence
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, values: [u32]);
    let indices = longest_increasing_subsequence(&values);
    output!(io, indices.len());
    output!(io, indices);
}
