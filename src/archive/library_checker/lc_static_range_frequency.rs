//! title: Static Range Frequency
//! url: https://judge.yosupo.jp/problem/static_range_frequency
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let key = |value: u64, index: u64| value << 32 | index;
    let entries: Coordinates<_> = (0..n as u64).map(|index| key(io.read(), index)).collect();
    for _ in 0..queries {
        let (start, end, value) = io.read();
        io.println(entries.lower_bound(&key(value, end)) - entries.lower_bound(&key(value, start)));
    }
}
