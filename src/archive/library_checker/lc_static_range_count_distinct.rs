//! title: Static Range Count Distinct
//! url: https://judge.yosupo.jp/problem/static_range_count_distinct
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, count: usize, values: [u32; n]);
    let mut queries: Vec<(u32, u32, usize)> =
        (0..count).map(|i| (io.read(), io.read(), i)).collect();
    queries.sort_unstable_by_key(|query| query.1);

    // The indices so far whose value has come again.
    let mut repeated = CountingTree::new(n);
    let mut last_index = FastMap::new();
    let mut seen = 0;
    let mut answers = vec![0; count];
    for (start, end, query) in queries {
        for index in seen..end {
            if let Some(before) = last_index.insert(values[index as usize], index) {
                repeated.insert(before as usize);
            }
        }
        seen = end;
        answers[query] = (end - start) as usize - (repeated.len() - repeated.rank(start as usize));
    }
    io.println_each(answers);
}
