//! title: Point Add Range Sum
//! url: https://judge.yosupo.jp/problem/point_add_range_sum
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let mut tree = FenwickTree::from(io.read_vec::<u64>(n));
    for _ in 0..queries {
        if io.read::<u8>() == 0 {
            tree.add(io.read(), io.read());
        } else {
            let sum = tree.sum(io.read::<usize>()..io.read());
            io.println(sum);
        }
    }
}
