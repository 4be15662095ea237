use goishi::prelude::*;

fn solve(io: &mut Io) {
    let n: usize = io.read();
    io.println(n);
}

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        solve(&mut io);
    }
}
