//! What is printed before a panic is seen, even where the panic is certain. The end of this comment,
//! */ and the trigraph ??/
//! that would join these lines, must not end C's.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let lengths: Vec<usize> = input.lines().map(str::len).collect();
    for &length in &lengths {
        if length >= lengths.len() {
            println!("{length} is too long");
        }
        println!("{}", lengths[length]);
    }
}
