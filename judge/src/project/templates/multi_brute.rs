//! A solution too simple to be wrong, for small inputs.
use goishi::contest::*;

fn solve(io: &mut Io) {
    input!(io, n: usize);
    todo!("solve the test of size {}", n);
}

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        solve(&mut io);
    }
}
