//! Accepts the points of one angle in any order.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        let n: usize = input.read();
        let mut found = points(output, n);
        let mut expected = points(answer, n);
        for (&point, &right) in found.iter().zip(&expected) {
            let fits = direction(point) == direction(right);
            output.require(fits, format_args!("{:?} stands in the place of {:?}", point, right));
        }
        found.sort();
        expected.sort();
        output.require(found == expected, "these are not the points given");
    });
}

fn points(tokens: &mut Tokens, n: usize) -> Vec<(i64, i64)> {
    (0..n).map(|_| (tokens.read(), tokens.read())).collect()
}

fn direction((x, y): (i64, i64)) -> (i64, i64) {
    match gcd(x, y) {
        0 => (1, 0),
        divisor => (x / divisor, y / divisor),
    }
}
