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
            2 => io.println(set.kth(x as usize - 1).unwrap_or(&-1)),
            3 => io.println(set.rank(&(x + 1))),
            4 => io.println(set.range(..=x).next_back().unwrap_or(&-1)),
            _ => io.println(set.range(x..).next().unwrap_or(&-1)),
        }
    }
}
