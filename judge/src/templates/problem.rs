use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let n: usize = io.read();
    io.println(n);
}
