//! A solution too simple to be wrong, for small inputs.
use goishi::prelude::*;

fn main() {
    let mut io = Io::new();
    let n: usize = io.read();
    todo!("solve the case of size {}", n);
}
