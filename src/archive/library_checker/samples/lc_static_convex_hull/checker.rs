//! Accepts each hull from any of its corners on.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        for _ in 0..input.read::<usize>() {
            let found = from_least_corner(output);
            output.require(found == from_least_corner(answer), "that is not the hull");
        }
    });
}

fn from_least_corner(tokens: &mut Tokens) -> Vec<(i64, i64)> {
    let n: usize = tokens.read();
    let mut corners: Vec<_> = (0..n).map(|_| (tokens.read(), tokens.read())).collect();
    let least = (0..n).min_by_key(|&i| corners[i]);
    corners.rotate_left(least.unwrap_or(0));
    corners
}
