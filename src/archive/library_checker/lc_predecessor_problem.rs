//! title: Predecessor Problem
//! url: https://judge.yosupo.jp/problem/predecessor_problem
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, queries, digits): (usize, usize, Vec<u8>) = io.read();
    let mut set = BitTree::from_fn(n, |i| digits[i] == b'1');
    for _ in 0..queries {
        let (kind, key): (u8, usize) = io.read();
        match kind {
            0 => {
                set.insert(key);
            }
            1 => {
                set.remove(key);
            }
            2 => output!(io, set.contains(key) as u8),
            3 => output!(io, set.first_in(key..)),
            _ => output!(io, set.last_in(..=key)),
        }
    }
}
