//! title: Vertex Add Path Sum
//! url: https://judge.yosupo.jp/problem/vertex_add_path_sum
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let values: Vec<u64> = io.read_vec(n);
    let tree = RootedTree::new(n, &io.read_vec::<(usize, usize)>(n - 1), 0);
    let mut sums = FenwickTree::from(tree.arrange(&values));
    for _ in 0..queries {
        let (kind, u): (u8, usize) = io.read();
        if kind == 0 {
            sums.add(tree.position(u), io.read());
        } else {
            let ranges = tree.path_ranges(u, io.read());
            io.println(ranges.map(|range| sums.sum(range)).sum::<u64>());
        }
    }
}
