//! Tries every pair.
use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, sum): (usize, i64) = io.read();
    let values: Vec<i64> = io.read_vec(n);
    let mut pairs = (0..n).flat_map(|j| (0..j).map(move |i| (i, j)));
    match pairs.find(|&(i, j)| values[i] + values[j] == sum) {
        Some((i, j)) => io.println((i + 1, j + 1)),
        None => io.println("IMPOSSIBLE"),
    }
}
