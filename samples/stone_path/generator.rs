//! From `size` to twice as many stones, and at least two.

use goishi::contest::*;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let mut io = Io::new();
    let n = rng.range(size..=2 * size).max(2);
    output!(io, n);
    for _ in 0..n {
        output!(io, rng.below(1000), rng.below(1000), rng.choose(&['B', 'W']));
    }
}
