use goishi::prelude::*;

fn main() {
    let mut io = Io::new();
    let n: usize = io.read();
    io.println(n);
}
