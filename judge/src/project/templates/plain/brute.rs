//! A solution too simple to be wrong, for small inputs.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    todo!("solve {}", input);
}
