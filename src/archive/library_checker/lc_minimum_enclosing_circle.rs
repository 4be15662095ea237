//! title: Minimum Enclosing Circle
//! url: https://judge.yosupo.jp/problem/minimum_enclosing_circle
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, points: [Point; n]);
    let circle = enclosing_circle(&points).unwrap();
    let digit = |&point| if circle.locate(point) == Containment::Boundary { '1' } else { '0' };
    io.println(points.iter().map(digit).collect::<String>());
}
