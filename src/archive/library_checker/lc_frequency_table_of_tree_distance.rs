//! title: Frequency Table of Tree Distance
//! url: https://judge.yosupo.jp/problem/frequency_table_of_tree_distance
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let n: usize = io.read();
    let tree = RootedTree::new(n, &io.read_vec::<(usize, usize)>(n - 1), 0);
    let mut pairs = vec![0; n];
    tree.for_each_centroid(|part| {
        // With the smaller branches first, each product costs no more than its own branch allows.
        let mut branches: Vec<_> = part.branches().collect();
        branches.sort_unstable_by_key(|branch| branch.len());
        let mut seen = vec![1];
        for branch in branches {
            let mut counts = vec![0; 1 + branch.iter().map(PartVertex::depth).max().unwrap()];
            branch.iter().for_each(|v| counts[v.depth()] += 1);
            add(&mut pairs, &convolution_i64(&seen, &counts));
            add(&mut seen, &counts);
        }
    });
    io.println(&pairs[1..]);
}

fn add(sums: &mut Vec<i64>, terms: &[i64]) {
    sums.resize(sums.len().max(terms.len()), 0);
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}
