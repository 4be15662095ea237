//! Beam search: turn by turn, keep only the best few states.
//!
//! The search itself is here. How the states of the beam are held is a `Frontier`: as clones, or in
//! `beam_tree.rs` as the leaves of a tree of moves.

use super::offers::{Offer, Offers};
use crate::everyday::Deadline;

/// The states of a beam, in order.
pub(super) trait Frontier<S, M> {
    fn for_each(&mut self, visit: impl FnMut(&mut S));
    /// Puts in their place the states that `chosen` lead to, which are in the order of the parents.
    fn advance(&mut self, chosen: &[Offer<M>]);
    /// The moves from the start to the state at `place`.
    fn path(&self, place: usize) -> Vec<M>;
}

/// A beam search, which gives the moves to the best state that it finds.
///
/// `expand(state, offers)` [offers](Offers::push) each move of a state with the score and the hash
/// that it would lead to, and leaves the state as it was. Only the moves that are kept are made.
/// The search ends after `turns`, when no move is offered, or at a [goal](Offers::finish).
///
/// ```
/// # use goishi::contest::*;
/// // Three digits whose sum is nearest to 20.
/// let expand = |sum: &mut i64, offers: &mut Offers<i64>| {
///     for digit in 0..10 {
///         offers.push(digit, -(*sum + digit - 20).abs(), (*sum + digit) as u64);
///     }
/// };
/// let digits = Beam::new(5).search(0, 3, expand, |sum, digit| *sum += digit);
/// assert_eq!(digits.iter().sum::<i64>(), 20);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Beam {
    width: usize,
    deadline: Option<Deadline>,
}

impl Beam {
    /// Keeps `width` states a turn. Panics if that is zero.
    #[track_caller]
    pub fn new(width: usize) -> Self {
        assert!(width > 0, "a beam needs a width");
        Beam { width, deadline: None }
    }

    /// Keeps as many states, up to the width, as lets all the turns end by `deadline`. After it,
    /// the turns that are left keep one.
    pub fn within(self, deadline: Deadline) -> Self {
        Beam { deadline: Some(deadline), ..self }
    }

    /// Searches by cloning each state that is kept, and calling `apply(state, step)` on the clone.
    /// For a large state, [`walk`](Self::walk) is faster.
    pub fn search<S: Clone, M: Copy>(
        self,
        start: S,
        turns: usize,
        expand: impl FnMut(&mut S, &mut Offers<M>),
        apply: impl FnMut(&mut S, M),
    ) -> Vec<M> {
        let clones = Clones { states: vec![start], spare: Vec::new(), history: Vec::new(), apply };
        self.run(clones, turns, expand)
    }

    pub(super) fn run<S, M: Copy>(
        self,
        mut frontier: impl Frontier<S, M>,
        turns: usize,
        mut expand: impl FnMut(&mut S, &mut Offers<M>),
    ) -> Vec<M> {
        let mut offers = Offers::new();
        let mut pace = self.deadline.map(Pace::new);
        let mut best = 0;
        for left in (1..=turns).rev() {
            let width = pace.as_mut().map_or(self.width, |pace| pace.width(offers.parent, left));
            offers.begin_turn(width.min(self.width));
            offers.parent = 0;
            frontier.for_each(|state| {
                expand(state, &mut offers);
                offers.parent += 1;
            });
            if let Some(goal) = offers.goal.take() {
                let mut path = frontier.path(goal.parent);
                path.push(goal.step);
                return path;
            }
            offers.trim();
            match offers.best() {
                Some(place) => best = place,
                None => break,
            }
            frontier.advance(&offers.kept);
        }
        frontier.path(best)
    }
}

/// Measures what a state costs, to tell how many the time left allows.
struct Pace {
    deadline: Deadline,
    progress: f64,
    /// The time and the states of the turns so far, where older turns count for less.
    time: f64,
    states: f64,
}

impl Pace {
    fn new(deadline: Deadline) -> Self {
        Pace { deadline, progress: deadline.progress(), time: 0.0, states: 0.0 }
    }

    /// The width for each of the turns that are `left`, after one that has expanded `states`.
    fn width(&mut self, states: usize, left: usize) -> usize {
        const MEMORY: f64 = 0.7;
        /// The first turns are too small to tell much, so the width grows only so fast.
        const GROWTH: usize = 8;
        let before = std::mem::replace(&mut self.progress, self.deadline.progress());
        self.time = MEMORY * self.time + self.progress - before;
        self.states = MEMORY * self.states + states as f64;
        // One turn more than is left, since the states kept last turn are still to be expanded.
        let affordable = (1.0 - self.progress) / (left + 1) as f64 * self.states / self.time;
        match states {
            0 if self.progress < 1.0 => GROWTH * GROWTH,
            _ => (affordable as usize).min(GROWTH * GROWTH.max(states)).max(1),
        }
    }
}

struct Clones<S, M, A> {
    states: Vec<S>,
    /// The states of the turn before, whose memory is used again.
    spare: Vec<S>,
    /// For each turn, each state's parent and move.
    history: Vec<Vec<(usize, M)>>,
    apply: A,
}

impl<S: Clone, M: Copy, A: FnMut(&mut S, M)> Frontier<S, M> for Clones<S, M, A> {
    fn for_each(&mut self, visit: impl FnMut(&mut S)) {
        self.states.iter_mut().for_each(visit);
    }

    fn advance(&mut self, chosen: &[Offer<M>]) {
        self.spare.truncate(chosen.len());
        for (place, offer) in chosen.iter().enumerate() {
            let parent = &self.states[offer.parent];
            match self.spare.get_mut(place) {
                Some(state) => state.clone_from(parent),
                None => self.spare.push(parent.clone()),
            }
            (self.apply)(&mut self.spare[place], offer.step);
        }
        std::mem::swap(&mut self.states, &mut self.spare);
        self.history.push(chosen.iter().map(|offer| (offer.parent, offer.step)).collect());
    }

    fn path(&self, mut place: usize) -> Vec<M> {
        let mut path = Vec::new();
        for turn in self.history.iter().rev() {
            let (parent, step) = turn[place];
            path.push(step);
            place = parent;
        }
        path.reverse();
        path
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Reverse;

    use super::*;
    use crate::random::Rng;

    /// The moves of the state that `path` reaches, in a random game with ties and dead ends.
    fn moves(seed: u64, path: &[u64]) -> Vec<(u64, i64, u64)> {
        let mut rng = Rng::new(path.iter().fold(seed, |hash, step| hash.wrapping_mul(31) ^ step));
        (0..rng.range(0..7)).map(|step| (step, rng.range(-9..9), rng.range(0..25))).collect()
    }

    fn by_sorting(seed: u64, width: usize, turns: usize) -> Vec<u64> {
        let mut beam = vec![(0, Vec::new())];
        for _ in 0..turns {
            let mut all = Vec::new();
            for (_, path) in &beam {
                for (step, score, hash) in moves(seed, path) {
                    all.push((Reverse(score), [path, &[step][..]].concat(), hash));
                }
            }
            if all.is_empty() {
                break;
            }
            all.sort();
            let mut seen = std::collections::HashSet::new();
            all.retain(|offer| seen.insert(offer.2));
            beam = all.into_iter().take(width).map(|offer| (offer.0.0, offer.1)).collect();
        }
        beam.swap_remove(0).1
    }

    #[test]
    fn both_beams_choose_as_sorting_does() {
        for seed in 0..150 {
            let (width, turns) = (1 + seed as usize % 7, seed as usize % 23);
            let expand = |path: &mut Vec<u64>, offers: &mut Offers<u64>| {
                for (step, score, hash) in moves(seed, path) {
                    offers.push(step, score, hash);
                }
            };
            let undo = |path: &mut Vec<u64>, step| assert_eq!(path.pop(), Some(step));
            let wanted = by_sorting(seed, width, turns);
            assert_eq!(Beam::new(width).search(Vec::new(), turns, expand, Vec::push), wanted);
            assert_eq!(Beam::new(width).walk(Vec::new(), turns, expand, Vec::push, undo), wanted);
        }
    }

    #[test]
    fn a_goal_ends_the_search_and_a_deadline_only_narrows_it() {
        let expand = |sum: &mut u64, offers: &mut Offers<u64>| {
            for step in [3, 5] {
                offers.push(step, 0, *sum + step);
                if *sum + step == 19 {
                    offers.finish(step, 0);
                }
            }
        };
        let apply = |sum: &mut u64, step| *sum += step;
        let hour = Beam::new(9).within(Deadline::after_ms(3_600_000));
        assert_eq!(hour.search(0, 99, expand, apply), [3, 3, 3, 5, 5]);
        assert_eq!(hour.walk(0, 99, expand, apply, |sum, step| *sum -= step), [3, 3, 3, 5, 5]);
        let late = Beam::new(9).within(Deadline::after_ms(0));
        assert_eq!(late.search(0, 99, expand, apply), [3; 99]);
    }
}
