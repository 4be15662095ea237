//! title: Range Kth Smallest
//! url: https://judge.yosupo.jp/problem/range_kth_smallest
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let values = WaveletMatrix::<u32>::from(io.read_vec(n));
    for _ in 0..queries {
        let (start, end, k): (usize, usize, usize) = io.read();
        io.println(values.kth(start..end, k));
    }
}
