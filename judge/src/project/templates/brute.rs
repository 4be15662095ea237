//! A solution too simple to be wrong, for small inputs.
use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize);
    todo!("solve the case of size {}", n);
}
