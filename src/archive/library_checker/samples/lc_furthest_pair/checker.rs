//! Accepts any two points that are as far apart as the answer's.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        for _ in 0..input.read::<usize>() {
            let n: usize = input.read();
            let points: Vec<_> = (0..n).map(|_| (input.read(), input.read())).collect();
            let found = dist2(output, &points);
            let best = dist2(answer, &points);
            output.require(found == best, format_args!("the square is {}, not {}", found, best));
        }
    });
}

// The square of the distance between the next two points named.
fn dist2(tokens: &mut Tokens, points: &[(i64, i64)]) -> i64 {
    let i = tokens.read_in(0..points.len());
    let j = tokens.read_in(0..points.len());
    tokens.require(i != j, "a point is named twice");
    (points[i].0 - points[j].0).pow(2) + (points[i].1 - points[j].1).pow(2)
}
