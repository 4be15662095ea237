//! title: Two values with a given sum
//! time-limit: 1s
//!
//! Given N, X and N numbers, print two different positions, from 1, whose numbers add up to X, or
//! IMPOSSIBLE. Any pair will do, so samples/two_sum has a checker; it also has a generator and a
//! brute force for `cargo judge stress two_sum`.
use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (n, sum): (usize, i64) = io.read();
    let mut values: Vec<(i64, usize)> = (1..=n).map(|position| (io.read(), position)).collect();
    values.sort_unstable();
    debug!(sum, values);
    let mut rest = &values[..];
    while let [low, .., high] = rest {
        match (low.0 + high.0).cmp(&sum) {
            std::cmp::Ordering::Less => rest = &rest[1..],
            std::cmp::Ordering::Greater => rest = &rest[..rest.len() - 1],
            std::cmp::Ordering::Equal => return io.println((low.1, high.1)),
        }
    }
    io.println("IMPOSSIBLE");
}
