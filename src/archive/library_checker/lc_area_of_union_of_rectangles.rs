//! title: Area of Union of Rectangles
//! url: https://judge.yosupo.jp/problem/area_of_union_of_rectangles
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let n: usize = io.read();
    let rectangles: Vec<_> = (0..n).map(|_| io.read()).map(|(l, d, r, u)| (l..r, d..u)).collect();
    io.println(rectangle_union_area(&rectangles));
}
