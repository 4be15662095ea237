//! title: Enumerate Quotients
//! url: https://judge.yosupo.jp/problem/enumerate_quotients
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let blocks = quotient_blocks(io.read::<u64>());
    io.println(blocks.len());
    io.println_iter(blocks.rev().map(|(quotient, _)| quotient));
}
