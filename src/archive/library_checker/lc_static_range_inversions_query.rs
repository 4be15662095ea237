//! title: Static Range Inversions Query
//! url: https://judge.yosupo.jp/problem/static_range_inversions_query
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let values: Vec<u32> = io.read_vec(n);
    let ranges: Vec<_> = (0..queries).map(|_| io.read::<usize>()..io.read()).collect();
    // Equal values rank by index, so that they make no inversion.
    let order: Coordinates<_> = values.iter().zip(0..).collect();
    let ranks: Vec<_> = values.iter().zip(0..).map(|key| order.rank(&key)).collect();

    let mut window = CountingTree::new(n);
    let mut inversions = 0;
    let mut answers = vec![0; queries];
    mo(n, &ranges, |step| match step {
        MoStep::AddLeft(i) => {
            inversions += window.rank(ranks[i]) as u64;
            window.insert(ranks[i]);
        }
        MoStep::AddRight(i) => {
            inversions += (window.len() - window.rank(ranks[i])) as u64;
            window.insert(ranks[i]);
        }
        MoStep::RemoveLeft(i) => {
            inversions -= window.rank(ranks[i]) as u64;
            window.remove(ranks[i]);
        }
        MoStep::RemoveRight(i) => {
            inversions -= (window.len() - 1 - window.rank(ranks[i])) as u64;
            window.remove(ranks[i]);
        }
        MoStep::Answer(query) => answers[query] = inversions,
    });
    io.println_each(answers);
}
