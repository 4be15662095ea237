//! Accepts any two positions with the right sum.
use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        let (n, sum): (usize, i64) = (input.read(), input.read());
        let values: Vec<i64> = input.read_vec(n);
        if answer.read::<String>() == "IMPOSSIBLE" {
            let word: String = output.read();
            return output.require(word == "IMPOSSIBLE", "there is no such pair");
        }
        let (i, j) = (output.read_in(1..=n), output.read_in(1..=n));
        output.require(i != j, "the positions are the same");
        let found = values[i - 1] + values[j - 1];
        output.require(found == sum, format_args!("the sum is {}, not {}", found, sum));
    });
}
