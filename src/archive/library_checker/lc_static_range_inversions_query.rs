//! title: Static Range Inversions Query
//! url: https://judge.yosupo.jp/problem/static_range_inversions_query
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let values: Vec<u32> = io.read_vec(n);
    let ranges: Vec<_> = (0..queries).map(|_| io.read::<usize>()..io.read()).collect();
    let distinct = Coordinates::from(values.clone());
    let ranks: Vec<_> = values.iter().map(|value| distinct.rank(value)).collect();
    let inversions = mo_pairs(
        n,
        &ranges,
        CountingTree::new(distinct.len()),
        |seen, i| seen.insert(ranks[i]),
        |seen, i| seen.rank(ranks[i]) as i64,
        |seen, j| (seen.len() - seen.rank(ranks[j] + 1)) as i64,
    );
    io.println_each(inversions);
}
