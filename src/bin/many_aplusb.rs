//! url: https://judge.yosupo.jp/problem/many_aplusb
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        let (a, b): (u64, u64) = io.read();
        io.println(a + b);
    }
}
