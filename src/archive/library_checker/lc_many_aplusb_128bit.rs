//! title: Many A + B (128 bit)
//! url: https://judge.yosupo.jp/problem/many_aplusb_128bit
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        let (a, b): (i128, i128) = io.read();
        io.println(a + b);
    }
}
