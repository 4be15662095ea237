//! Accepts any common substring of the right length.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        let (s, t): (String, String) = (input.read(), input.read());
        let (start, end): (usize, usize) = (answer.read(), answer.read());
        let [a, b, c, d]: [usize; 4] = [0; 4].map(|_| output.read());
        let common = s.get(a..b).filter(|&part| t.get(c..d) == Some(part));
        output.require(common.is_some(), "these are not the places of a common substring");
        output
            .require(b - a == end - start, format_args!("the longest has {} letters", end - start));
        output.require(a < b || a + c == 0, "an empty substring is 0 0 0 0");
    });
}
