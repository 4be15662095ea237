//! title: Point Add Rectangle Sum
//! url: https://judge.yosupo.jp/problem/point_add_rectangle_sum
//! time-limit: 5s

use goishi::contest::*;

enum Query {
    Add(u32, u32, u64),
    Sum([u32; 4]),
}

fn main() {
    let mut io = Io::new();
    let (n, count): (usize, usize) = io.read();
    let mut queries = Vec::new();
    let mut points = io.read_vec(n);
    for _ in 0..count {
        if io.read::<u8>() == 0 {
            let (x, y, weight) = io.read();
            queries.push(Query::Add(x, y, weight));
            points.push((x, y, 0));
        } else {
            queries.push(Query::Sum(io.read()));
        }
    }
    let mut weights = SparseFenwickTree2d::from(points);
    for query in queries {
        match query {
            Query::Add(x, y, weight) => weights.add(x, y, weight),
            Query::Sum([left, bottom, right, top]) => {
                io.println(weights.sum(left..right, bottom..top))
            }
        }
    }
}
