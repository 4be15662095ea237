//! title: Dynamic Tree Vertex Add Path Sum
//! url: https://judge.yosupo.jp/problem/dynamic_tree_vertex_add_path_sum
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let mut forest = LinkCutTree::<Additive<u64>>::from(io.read_vec(n));
    for _ in 1..n {
        forest.link(io.read(), io.read());
    }
    for _ in 0..queries {
        let (kind, u, v): (u8, usize, usize) = io.read();
        match kind {
            0 => {
                forest.cut(u, v);
                forest.link(io.read(), io.read());
            }
            1 => forest.set(u, forest.get(u) + v as u64),
            _ => io.println(forest.prod(u, v)),
        }
    }
}
