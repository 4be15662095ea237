//! Prints one random input. `size` starts at 1 and grows.
use goishi::contest::*;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let mut io = Io::new();
    let n = rng.range(1..=size);
    io.println(n);
    io.println_iter((0..n).map(|_| rng.range(1..=2 * size)));
}
