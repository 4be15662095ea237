//! title: Tree Matching
//! url: https://cses.fi/problemset/task/1130
//! time-limit: 1s

use goishi::contest::*;

fn main() {
    big_stack!(256);
    let mut io = Io::new();
    input!(io, n: usize, edges: [(Usize1, Usize1); n - 1]);
    let tree = Graph::undirected(n, &edges);
    let mut pairs = 0;
    recursive!(is_free, [pairs], |u: usize, parent: usize| -> bool {
        let mut free = true;
        for &v in &tree[u] {
            if v != parent && is_free!(v, u) && free {
                free = false;
                *pairs += 1;
            }
        }
        free
    });
    is_free!(0, 0);
    output!(io, pairs);
}
