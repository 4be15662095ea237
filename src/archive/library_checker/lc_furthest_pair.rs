//! title: Furthest Pair of Points
//! url: https://judge.yosupo.jp/problem/furthest_pair
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        input!(io, points: [Point]);
        io.println(furthest_pair(&points).unwrap());
    }
}
