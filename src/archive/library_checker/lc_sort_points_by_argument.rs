//! title: Sort Points by Argument
//! url: https://judge.yosupo.jp/problem/sort_points_by_argument
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let n: usize = io.read();
    let mut points: Vec<Point> = io.read_vec(n);
    sort_by_angle(&mut points);
    io.println_each(points);
}
