//! title: Rooted Tree Isomorphism Classification
//! url: https://judge.yosupo.jp/problem/rooted_tree_isomorphism_classification
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, parents: [usize; n - 1]);
    let (count, shapes) = RootedTree::from_parents(&parents).subtree_shapes();
    io.println(count);
    io.println(shapes);
}
