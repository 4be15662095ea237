//! Prints one random input of a few tests. `size` starts at 1 and grows.
use goishi::contest::*;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let mut io = Io::new();
    let tests = rng.range(1..=size.min(3));
    io.println(tests);
    for _ in 0..tests {
        let n = rng.range(1..=size);
        io.println(n);
        io.println_iter((0..n).map(|_| rng.range(1..=2 * size)));
    }
}
