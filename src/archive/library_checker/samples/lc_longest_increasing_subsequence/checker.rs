//! Accepts any increasing subsequence of the right length.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        let n = input.read();
        let values: Vec<u32> = input.read_vec(n);
        let (len, longest): (usize, usize) = (output.read(), answer.read());
        output.require(len == longest, format_args!("the longest has {} values", longest));
        let indices: Vec<usize> = (0..len).map(|_| output.read_in(0..n)).collect();
        let rises = |pair: &[usize]| pair[0] < pair[1] && values[pair[0]] < values[pair[1]];
        output.require(indices.windows(2).all(rises), "this subsequence does not increase");
    });
}
