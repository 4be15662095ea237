//! title: Addition of Big Integers
//! url: https://judge.yosupo.jp/problem/addition_of_big_integers
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        let (a, b): (BigInt, BigInt) = io.read();
        io.println(a + b);
    }
}
