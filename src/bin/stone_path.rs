//! title: Stone path
//! time-limit: 2s
//! score: low
//!
//! N stones lie in a garden, each at (x, y) and black or white. Walk a round that steps on each
//! once. A step costs its length, rounded, and twice that between stones of one colour.

use goishi::contest::*;

param!(HOT: f64 = 60.0, 1.0..=1000.0);
param!(COLD: f64 = 5.0, 0.1..=100.0);

fn main() {
    let deadline = Deadline::after_ms(200);
    let mut io = Io::new();
    input!(io, n: usize, stones: [(f64, f64, char); n]);
    let cost = Grid::from_fn(n, n, |(a, b)| {
        let (from, to) = (stones[a], stones[b]);
        let length = (from.0 - to.0).hypot(from.1 - to.1).round();
        if from.2 == to.2 { 2.0 * length } else { length }
    });

    // Greedy: always on to the cheapest stone that is left.
    let mut round: Vec<usize> = (0..n).collect();
    for next in 1..n {
        let cheapest = (next..n).min_by_key(|&at| cost[(round[next - 1], round[at])] as i64);
        round.swap(next, cheapest.unwrap());
    }

    // Annealing: walk a stretch backward, which changes two steps.
    let mut annealer = Annealer::new(deadline, *HOT, *COLD);
    let round = annealer.minimise(round, |round, annealer| {
        let first = annealer.rng.range(1..n);
        let last = annealer.rng.range(first..n);
        let (before, after) = (round[first - 1], round[(last + 1) % n]);
        let old = cost[(before, round[first])] + cost[(round[last], after)];
        let new = cost[(before, round[last])] + cost[(round[first], after)];
        if annealer.accepts(new - old) {
            round[first..=last].reverse();
        }
    });
    debug!(annealer);
    output!(io, round.iter().map(|stone| stone + 1));
}
