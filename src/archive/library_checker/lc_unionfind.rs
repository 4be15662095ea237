//! title: Unionfind
//! url: https://judge.yosupo.jp/problem/unionfind
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let mut dsu = Dsu::new(n);
    for _ in 0..queries {
        let (kind, a, b): (u8, usize, usize) = io.read();
        if kind == 0 {
            dsu.merge(a, b);
        } else {
            io.println(dsu.same(a, b) as u8);
        }
    }
}
