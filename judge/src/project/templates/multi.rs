use goishi::contest::*;

fn solve(io: &mut Io) {
    input!(io, n: usize);
    output!(io, n);
}

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        solve(&mut io);
    }
}
