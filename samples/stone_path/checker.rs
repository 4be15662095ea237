//! Scores a round by its cost.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, _| {
        let n: usize = input.read();
        let stones: Vec<(f64, f64, char)> =
            (0..n).map(|_| (input.read(), input.read(), input.read())).collect();
        let round: Vec<usize> = (0..n).map(|_| output.read_in(1..n + 1) - 1).collect();
        let visited: BTreeSet<_> = round.iter().collect();
        output.require(visited.len() == n, "a stone is stepped on twice");
        let mut score = 0.0;
        for step in 0..n {
            let (from, to) = (stones[round[step]], stones[round[(step + 1) % n]]);
            let length = (from.0 - to.0).hypot(from.1 - to.1).round();
            score += if from.2 == to.2 { 2.0 * length } else { length };
        }
        println!("Score = {}", score);
    });
}
