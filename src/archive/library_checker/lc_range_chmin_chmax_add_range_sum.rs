//! title: Range Chmin Chmax Add Range Sum
//! url: https://judge.yosupo.jp/problem/range_chmin_chmax_add_range_sum
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let mut tree = SegtreeBeats::from(io.read_vec(n));
    for _ in 0..queries {
        let (kind, start, end): (u8, usize, usize) = io.read();
        match kind {
            0 => tree.chmin_range(start..end, io.read()),
            1 => tree.chmax_range(start..end, io.read()),
            2 => tree.add_range(start..end, io.read()),
            _ => io.println(tree.sum(start..end)),
        }
    }
}
