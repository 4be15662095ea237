//! A case is N and the secret.
use goishi::contest::*;

fn main() {
    run_interactor(|input, solution| {
        let (n, secret): (u32, u32) = (input.read(), input.read());
        println!("{}", n);
        for _ in 0..30 {
            match solution.read_in(1..=n).cmp(&secret) {
                std::cmp::Ordering::Less => println!("higher"),
                std::cmp::Ordering::Greater => println!("lower"),
                std::cmp::Ordering::Equal => return println!("correct"),
            }
        }
        solution.reject("30 guesses were not enough");
    });
}
