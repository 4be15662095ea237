//! A solution too simple to be wrong, for small inputs.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let tests: usize = words.next().unwrap().parse().unwrap();
    for _ in 0..tests {
        let n: usize = words.next().unwrap().parse().unwrap();
        todo!("solve the test of size {}", n);
    }
}
