//! title: Static Convex Hull
//! url: https://judge.yosupo.jp/problem/static_convex_hull
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        let n: usize = io.read();
        let hull = convex_hull(&io.read_vec::<Point>(n));
        io.println(hull.len());
        io.println_each(hull);
    }
}
