//! title: Rectangle Add Point Get
//! url: https://judge.yosupo.jp/problem/rectangle_add_point_get
//! time-limit: 10s

use goishi::contest::*;

enum Query {
    Add([u32; 4], i64),
    Get(u32, u32),
}

fn main() {
    let mut io = Io::new();
    let (n, count): (usize, usize) = io.read();
    let mut queries = Vec::new();
    let mut points = Vec::new();
    for i in 0..n + count {
        if i < n || io.read::<u8>() == 0 {
            queries.push(Query::Add(io.read(), io.read()));
        } else {
            let (x, y) = io.read();
            queries.push(Query::Get(x, y));
            points.push((x, y));
        }
    }
    let mut weights = RectangleAdder::from(points);
    for query in queries {
        match query {
            Query::Add([left, bottom, right, top], weight) => {
                weights.add(left..right, bottom..top, weight)
            }
            Query::Get(x, y) => io.println(weights.get(x, y)),
        }
    }
}
