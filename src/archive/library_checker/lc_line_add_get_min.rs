//! title: Line Add Get Min
//! url: https://judge.yosupo.jp/problem/line_add_get_min
//! time-limit: 5s

use goishi::contest::*;

enum Query {
    Add(i64, i64),
    Min(i64),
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
            let x = io.read();
            queries.push(Query::Min(x));
            points.push(x);
        }
    }
    let mut tree = LiChaoTree::from(points);
    for query in queries {
        match query {
            Query::Add(a, b) => tree.add_line(a, b),
            Query::Min(x) => output!(io, tree.min_at(x)),
        }
    }
}
