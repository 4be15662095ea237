//! Plays the judge's side. What it prints goes to the solution.
use goishi::contest::*;

fn main() {
    run_interactor(|input, solution| {
        let n: usize = input.read();
        println!("{}", n);
        let query = solution.read_in(1..=n);
        todo!("answer {}", query);
    });
}
