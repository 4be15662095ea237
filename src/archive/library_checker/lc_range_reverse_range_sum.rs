//! title: Range Reverse Range Sum
//! url: https://judge.yosupo.jp/problem/range_reverse_range_sum
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let mut list = Sequence::<Unmapped<Additive<u64>>>::from(io.read_vec(n));
    for _ in 0..queries {
        let (kind, start, end): (u8, usize, usize) = io.read();
        match kind {
            0 => list.reverse(start..end),
            _ => io.println(list.prod(start..end)),
        }
    }
}
