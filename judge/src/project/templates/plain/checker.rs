//! Given the files INPUT, OUTPUT and ANSWER, exits with 0 to accept and 1 to reject.

fn main() {
    let file = |at| std::fs::read_to_string(std::env::args().nth(at).unwrap()).unwrap();
    let (input, output, answer) = (file(1), file(2), file(3));
    todo!("check {:?} for {:?}; one answer is {:?}", output, input, answer);
}
