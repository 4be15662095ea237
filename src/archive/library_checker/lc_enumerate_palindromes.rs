//! title: Enumerate Palindromes
//! url: https://judge.yosupo.jp/problem/enumerate_palindromes
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let text: String = io.read();
    io.println(Palindromes::new(text).lengths());
}
