//! title: Static RMQ
//! url: https://judge.yosupo.jp/problem/staticrmq
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let table = SparseTable::<Min<u32>>::from(io.read_vec(n));
    for _ in 0..queries {
        let (start, end): (usize, usize) = io.read();
        io.println(table.prod(start..end));
    }
}
