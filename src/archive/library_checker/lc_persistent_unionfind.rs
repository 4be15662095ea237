//! title: Persistent Unionfind
//! url: https://judge.yosupo.jp/problem/persistent_unionfind
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, count): (usize, usize) = io.read();
    let queries: Vec<(u8, i32, usize, usize)> = io.read_vec(count);
    // The versions form a tree, whose root is the empty graph and in which query `i` makes `i + 1`.
    let edges: Vec<_> = (0..count).map(|i| ((queries[i].1 + 1) as usize, i + 1)).collect();
    let versions = Graph::directed(count + 1, &edges);

    let mut dsu = RollbackDsu::new(n);
    let mut answers = vec![None; count];
    let mut stack = vec![(0, dsu.snapshot())];
    while let Some((version, before)) = stack.pop() {
        dsu.rollback(before);
        if version > 0 {
            let (kind, _, u, v) = queries[version - 1];
            if kind == 0 {
                dsu.merge(u, v);
            } else {
                answers[version - 1] = Some(dsu.same(u, v) as u8);
            }
        }
        stack.extend(versions[version].iter().map(|&next| (next, dsu.snapshot())));
    }
    io.println_each(answers.iter().flatten());
}
