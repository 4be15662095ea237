use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize);
    output!(io, n);
}
