//! title: Closest Pair of Points
//! url: https://judge.yosupo.jp/problem/closest_pair
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        input!(io, points: [Point]);
        io.println(closest_pair(&points).unwrap());
    }
}
