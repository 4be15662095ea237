//! title: Guess the number
//! time-limit: 1s
//!
//! Interactive. Read N, at most 10^9, and find a secret from 1 to N in 30 guesses. Each guess is
//! answered with `higher`, `lower` or `correct` by samples/guess_number/interactor.rs.
use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let mut low = 1;
    let mut high: u32 = io.read();
    loop {
        let guess = (low + high) / 2;
        // Output is flushed whenever a read has to wait.
        io.println(guess);
        match io.read::<String>().as_str() {
            "higher" => low = guess + 1,
            "lower" => high = guess - 1,
            _ => break,
        }
    }
}
