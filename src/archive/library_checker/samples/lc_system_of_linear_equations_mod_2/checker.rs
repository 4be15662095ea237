//! Accepts any solution, with any basis of the kernel.

use goishi::contest::*;

fn bits(text: String) -> Vec<bool> {
    text.chars().map(|digit| digit == '1').collect()
}

fn main() {
    run_checker(|input, output, answer| {
        let n: usize = input.read();
        let m: usize = input.read();
        let matrix = BitMatrix::from(Vec::from_iter((0..n).map(|_| bits(input.read()))));
        let right = bits(input.read());
        let expected: i32 = answer.read();
        let dimension: i32 = output.read();
        output.require(dimension == expected, format_args!("{}, not {}", dimension, expected));
        if dimension == -1 {
            return;
        }
        let mut read_vector = || {
            let text: String = output.read();
            let is_binary = text.chars().all(|digit| digit == '0' || digit == '1');
            output.require(is_binary && text.len() == m, "a vector is not M digits 0 or 1");
            bits(text)
        };
        let particular = read_vector();
        let kernel: Vec<_> = (0..dimension).map(|_| read_vector()).collect();
        output.require(matrix.apply(&particular) == right, "the first vector is no solution");
        let vanishes = kernel.iter().all(|vector| !matrix.apply(vector).contains(&true));
        output.require(vanishes, "a vector of the basis is not in the kernel");
        output.require(
            BitMatrix::from(kernel).rank() == dimension as usize,
            "the basis is dependent",
        );
    });
}
