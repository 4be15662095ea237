//! title: Longest Common Substring
//! url: https://judge.yosupo.jp/problem/longest_common_substring
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (s, t): (String, String) = io.read();
    let (in_s, in_t) = longest_common_substring(s, t);
    io.println((in_s.start, in_s.end, in_t.start, in_t.end));
}
