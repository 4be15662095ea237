//! Given the file INPUT, talks to the solution over stdin and stdout. Exits with 0 to accept and
//! 1 to reject.

fn main() {
    let input = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
    todo!("play {:?}", input);
}
