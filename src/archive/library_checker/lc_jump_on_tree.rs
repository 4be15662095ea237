//! title: Jump on Tree
//! url: https://judge.yosupo.jp/problem/jump_on_tree
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let tree = RootedTree::new(n, &io.read_vec::<(usize, usize)>(n - 1), 0);
    for _ in 0..queries {
        let (from, to, k) = io.read();
        io.println(tree.jump(from, to, k).map_or(-1, |v| v as i32));
    }
}
