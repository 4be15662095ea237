//! Small values, so that equal ones and several right pairs come up.
use goishi::contest::*;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let mut io = Io::new();
    let (n, most) = (rng.range(1..=size), size as i64);
    io.println((n, rng.range(-2 * most..=2 * most)));
    io.println_iter((0..n).map(|_| rng.range(-most..=most)));
}
