//! title: Ordered Set
//! url: https://judge.yosupo.jp/problem/ordered_set
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let mut set = OrderedSet::<i32>::from(io.read_vec(n));
    for _ in 0..queries {
        let (kind, x): (u8, i32) = io.read();
        match kind {
            0 => {
                set.insert(x);
            }
            1 => {
                set.remove(&x);
            }
            2 => output!(io, set.kth(x as usize - 1)),
            3 => output!(io, set.rank(&(x + 1))),
            4 => output!(io, set.range(..=x).next_back()),
            _ => output!(io, set.range(x..).next()),
        }
    }
}
