//! title: Double-Ended Priority Queue
//! url: https://judge.yosupo.jp/problem/double_ended_priority_queue
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let mut values = MinMaxHeap::<i32>::from(io.read_vec(n));
    for _ in 0..queries {
        match io.read::<u8>() {
            0 => values.push(io.read()),
            1 => output!(io, values.pop_first()),
            _ => output!(io, values.pop_last()),
        }
    }
}
