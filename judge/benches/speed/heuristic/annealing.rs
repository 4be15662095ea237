//! Anneals a round through 200 points for half a second, by the library or by hand, and prints the
//! number of moves and the round's length.

use std::time::Instant;

use goishi::contest::*;

const N: usize = 200;
const MILLISECONDS: u64 = 500;
const HOT: f64 = 60.0;
const COLD: f64 = 2.0;

/// A stretch to reverse, and what that adds to the length.
#[inline(always)]
fn propose(round: &[usize], cost: &[[f64; N]], rng: &mut Rng) -> (usize, usize, f64) {
    let first = 1 + rng.below(N - 1);
    let last = first + rng.below(N - first);
    let (before, after) = (round[first - 1], round[(last + 1) % N]);
    let old = cost[before][round[first]] + cost[round[last]][after];
    (first, last, cost[before][round[last]] + cost[round[first]][after] - old)
}

fn by_library(start: Vec<usize>, cost: &[[f64; N]], moves: &mut u64) -> Vec<usize> {
    Annealer::new(Deadline::after_ms(MILLISECONDS), HOT, COLD).minimise(start, |round, annealer| {
        *moves += 1;
        let (first, last, change) = propose(round, cost, &mut annealer.rng);
        if annealer.accepts(change) {
            round[first..=last].reverse();
        }
    })
}

fn by_hand(mut round: Vec<usize>, cost: &[[f64; N]], moves: &mut u64) -> Vec<usize> {
    let start = Instant::now();
    let mut rng = Rng::new(1);
    let mut best = round.clone();
    let mut behind = 0.0;
    loop {
        let progress = start.elapsed().as_secs_f64() * 1e3 / MILLISECONDS as f64;
        if progress >= 1.0 {
            return best;
        }
        let temperature = HOT * (COLD / HOT).powf(progress);
        for _ in 0..256 {
            *moves += 1;
            let (first, last, change) = propose(&round, cost, &mut rng);
            let is_hopeless = change > 10.0 * temperature;
            if change <= 0.0 || (!is_hopeless && rng.fraction() < (-change / temperature).exp()) {
                round[first..=last].reverse();
                behind += change;
                if behind < 0.0 {
                    behind = 0.0;
                    best.clone_from(&round);
                }
            }
        }
    }
}

fn main() {
    let mut rng = Rng::new(7);
    let points: Vec<(f64, f64)> = (0..N).map(|_| (rng.range(0.0..1e3), rng.range(0.0..1e3))).collect();
    let length = |a: usize, b: usize| (points[a].0 - points[b].0).hypot(points[a].1 - points[b].1);
    let cost: Vec<[f64; N]> = (0..N).map(|a| std::array::from_fn(|b| length(a, b).round())).collect();
    let anneal = if std::env::args().any(|word| word == "by-hand") { by_hand } else { by_library };
    let mut moves = 0;
    let round = anneal((0..N).collect(), &cost, &mut moves);
    println!("{moves} {}", (0..N).map(|at| cost[round[at]][round[(at + 1) % N]]).sum::<f64>());
}
