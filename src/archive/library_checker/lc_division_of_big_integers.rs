//! title: Division of Big Integers
//! url: https://judge.yosupo.jp/problem/division_of_big_integers
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        let (a, b): (BigInt, BigInt) = io.read();
        io.println(a.div_rem(&b));
    }
}
