//! Simulated annealing.
//!
//! A move that worsens the score by `loss` is to be taken with probability exp(-loss / T). That is
//! the same as drawing the largest acceptable loss, -T ln(u), before the move is looked at, which
//! lets a move give up early. The logarithms come from a table, and the clock is read only every so
//! many moves: a number that adapts to how long they take.

use std::fmt;

use crate::everyday::Deadline;
use crate::random::Rng;

const LOGARITHMS: usize = 1 << 12;
/// The most moves between two looks at the clock.
const LONGEST_STRIDE: u64 = 256;
/// The share of the time that should pass between two looks.
const GLANCE: f64 = 1e-3;
/// The time is cut into so many phases for the figures that `debug!` shows.
const PHASES: usize = 5;

/// Improves a state by random moves until a deadline, while the temperature falls geometrically.
///
/// A move is a closure. It works out how the score would change, and makes the change only if the
/// annealer [`accepts`](Self::accepts) it; or it makes the change first, and undoes it if not.
/// `debug!(annealer)` shows how many moves were tried, and the share accepted as time went on.
///
/// ```
/// # use goishi::contest::*;
/// let mut annealer = Annealer::new(Deadline::after_ms(20), 10.0, 0.1);
/// let best = annealer.minimise(0, |x: &mut i64, annealer| {
///     let next = *x + annealer.rng.range(-3..=3);
///     if annealer.accepts(((next - 9).abs() - (*x - 9).abs()) as f64) {
///         *x = next;
///     }
/// });
/// assert!((0..=18).contains(&best));
/// ```
pub struct Annealer {
    /// For the moves to draw from. Its seed is fixed.
    pub rng: Rng,
    deadline: Deadline,
    hot: f64,
    cold: f64,
    progress: f64,
    /// 1 where a rise is a loss, and -1 where a fall is.
    sign: f64,
    /// The largest loss that the move in hand may bring.
    allowance: f64,
    /// How much worse the state is than the best so far.
    behind: f64,
    accepted: u64,
    /// The moves that were tried and accepted in each phase.
    figures: [(u64, u64); PHASES],
}

impl Annealer {
    /// Cools from `hot` to `cold`, which are in units of the score: a loss as large as the
    /// temperature is accepted about one time in three. Panics unless both are positive.
    #[track_caller]
    pub fn new(deadline: Deadline, hot: f64, cold: f64) -> Self {
        assert!(hot > 0.0 && cold > 0.0, "the temperatures must be positive");
        Annealer {
            rng: Rng::new(1),
            deadline,
            hot,
            cold,
            progress: 0.0,
            sign: 1.0,
            allowance: 0.0,
            behind: 0.0,
            accepted: 0,
            figures: [(0, 0); PHASES],
        }
    }

    /// The state with the lowest score that `try_move` reaches. Each new best is cloned.
    pub fn minimise<S: Clone>(&mut self, state: S, try_move: impl FnMut(&mut S, &mut Self)) -> S {
        self.sign = 1.0;
        self.run(state, try_move)
    }

    /// The same for the highest score.
    pub fn maximise<S: Clone>(&mut self, state: S, try_move: impl FnMut(&mut S, &mut Self)) -> S {
        self.sign = -1.0;
        self.run(state, try_move)
    }

    /// Whether to keep the move in hand, which adds `change` to the score. If so, it must be kept.
    #[inline]
    pub fn accepts(&mut self, change: f64) -> bool {
        let loss = self.sign * change;
        let is_accepted = loss <= self.allowance;
        if is_accepted {
            self.behind += loss;
            self.accepted += 1;
        }
        is_accepted
    }

    /// The worst change that [`accepts`](Self::accepts) will take of the move in hand.
    #[inline]
    pub fn threshold(&self) -> f64 {
        self.sign * self.allowance
    }

    /// The share of the time that was spent when the clock was last read.
    pub fn progress(&self) -> f64 {
        self.progress
    }

    fn run<S: Clone>(&mut self, mut state: S, mut try_move: impl FnMut(&mut S, &mut Self)) -> S {
        let mut logarithms = [0.0; LOGARITHMS];
        for (rank, logarithm) in logarithms.iter_mut().enumerate() {
            *logarithm = -((rank as f64 + 0.5) / LOGARITHMS as f64).ln();
        }
        let mut best = state.clone();
        let mut stride = 1;
        // The deadline may have been set long before, and all of the cooling is still to come.
        let start = self.deadline.progress();
        self.progress = start;
        self.behind = 0.0;
        while self.progress < 1.0 {
            let spent = (self.progress - start) / (1.0 - start);
            let temperature = self.hot * (self.cold / self.hot).powf(spent);
            for _ in 0..stride {
                self.allowance = temperature * logarithms[self.rng.below(LOGARITHMS)];
                try_move(&mut state, self);
                if self.behind < 0.0 {
                    self.behind = 0.0;
                    best.clone_from(&state);
                }
            }
            let phase = &mut self.figures[((spent * PHASES as f64) as usize).min(PHASES - 1)];
            phase.0 += stride;
            phase.1 += std::mem::take(&mut self.accepted);

            let before = std::mem::replace(&mut self.progress, self.deadline.progress());
            let is_quick = self.progress - before < GLANCE;
            stride = if is_quick { stride * 2 } else { stride / 2 }.clamp(1, LONGEST_STRIDE);
        }
        best
    }
}

impl fmt::Debug for Annealer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tried: u64 = self.figures.iter().map(|phase| phase.0).sum();
        write!(f, "{} moves; accepted from hot to cold:", tried)?;
        for &(tried, accepted) in &self.figures {
            write!(f, " {:.2}%", 100.0 * accepted as f64 / tried.max(1) as f64)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs `check` with ever more time, until it has seen enough moves: the machine may be busy.
    fn with_enough_time(mut check: impl FnMut(Deadline) -> bool) {
        assert!((0..9).any(|doubled| check(Deadline::after_ms(20 << doubled))));
    }

    #[test]
    fn the_result_is_the_best_state_that_was_visited() {
        let height = |x: i64| (x * x * 37 + x * 11).rem_euclid(1009);
        for sign in [1, -1] {
            with_enough_time(|deadline| {
                let mut visited = vec![5];
                let try_move = |x: &mut i64, annealer: &mut Annealer| {
                    let old = *x;
                    *x += annealer.rng.range(-9..=9);
                    let change = (height(*x) - height(old)) as f64;
                    let is_within = sign as f64 * (annealer.threshold() - change) >= 0.0;
                    assert_eq!(annealer.accepts(change), is_within);
                    if is_within { visited.push(*x) } else { *x = old }
                };
                let mut annealer = Annealer::new(deadline, 500.0, 100.0);
                let best = match sign {
                    1 => annealer.minimise(5, try_move),
                    _ => annealer.maximise(5, try_move),
                };
                assert_eq!(Some(best), visited.iter().copied().min_by_key(|&x| sign * height(x)));
                visited.len() > 100
            });
        }
    }

    #[test]
    fn a_loss_is_accepted_as_metropolis_says() {
        with_enough_time(|deadline| {
            let (mut tried, mut accepted) = (0, 0);
            let mut annealer = Annealer::new(deadline, 4.0, 4.0);
            annealer.minimise((), |_, annealer| {
                tried += 1;
                accepted += u32::from(annealer.accepts(6.0) && tried <= 20_000);
            });
            assert!(format!("{:?}", annealer).starts_with(&format!("{} moves", tried)));
            let error = f64::from(accepted) / 20_000.0 - (-1.5f64).exp();
            assert!(tried < 20_000 || error.abs() < 0.01, "{}", error);
            tried >= 20_000
        });
    }

    #[test]
    fn no_time_leaves_the_state_as_it_is() {
        assert_eq!(Annealer::new(Deadline::after_ms(0), 1.0, 1.0).minimise(7, |x, _| *x = 0), 7);
    }
}
