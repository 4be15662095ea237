use super::Space;
use super::levels::{count_walks, trace};
use super::seen::Seen;
use crate::rank::members;
use std::ops::Add;

/// Breadth-first search from one or more starts.
///
/// A query calls `moves` once for each state that it reaches, and stores each such state; a path or
/// a count calls it once more. The table takes a bit for each slot of the space.
///
/// ```
/// # use goishi::contest::*;
/// let mut search = Bfs::new(0..100, |&n, next| next.extend([(n + 1) % 100, n * 2 % 100]));
/// assert_eq!(search.distance(&[1], |&n| n == 10), Some(4));
/// assert_eq!(search.path(&[1], |&n| n == 10), Some(vec![1, 2, 4, 5, 10]));
/// assert_eq!(search.count_paths::<u64>(&[1], |&n| n == 10), 2); // 1 + 1, or 1 * 2
/// assert_eq!(search.levels(&[1])[2], [3, 4]);
/// ```
pub struct Bfs<S, M> {
    space: S,
    moves: M,
    seen: Seen,
}

impl<T: Clone + PartialEq, S: Space<State = T>, M: FnMut(&T, &mut Vec<T>)> Bfs<S, M> {
    /// A searcher over `space`; `moves(state, next)` pushes each state one move from `state`.
    pub fn new(space: S, moves: M) -> Self {
        Bfs { space, moves, seen: Seen::default() }
    }

    /// The fewest moves from a start to a goal.
    pub fn distance(&mut self, starts: &[T], is_goal: impl Fn(&T) -> bool) -> Option<usize> {
        let (levels, goal) = self.explore(starts, is_goal);
        goal.map(|_| levels.len())
    }

    /// The states of a shortest path, with both ends. Of all such paths it is the first in the
    /// order of `starts` and then, move by move, in the order that `moves` pushes them.
    pub fn path(&mut self, starts: &[T], is_goal: impl Fn(&T) -> bool) -> Option<Vec<T>> {
        let (levels, goal) = self.explore(starts, is_goal);
        Some(trace(&levels, goal?, &mut self.moves))
    }

    /// The number of shortest paths, as any type that adds: `u64`, `f64`, a modular integer. Two
    /// moves between the same states count as two.
    pub fn count_paths<N>(&mut self, starts: &[T], is_goal: impl Fn(&T) -> bool) -> N
    where
        N: Clone + From<u8> + Add<Output = N>,
    {
        let (mut levels, goal) = self.explore(starts, &is_goal);
        if goal.is_none() {
            return N::from(0);
        }
        let mut last = if levels.is_empty() { starts.to_vec() } else { Vec::new() };
        levels.last().into_iter().flatten().for_each(|state| (self.moves)(state, &mut last));
        last.retain(is_goal);
        levels.push(last);
        count_walks(&mut self.space, &levels, &mut self.moves)
    }

    /// Every state that can be reached, grouped by its distance from the nearest start.
    pub fn levels(&mut self, starts: &[T]) -> Vec<Vec<T>> {
        self.explore(starts, |_| false).0
    }

    /// The levels that hold no goal, and the first goal of the next.
    fn explore(&mut self, starts: &[T], is_goal: impl Fn(&T) -> bool) -> (Vec<Vec<T>>, Option<T>) {
        self.space.reset();
        self.seen.clear();
        let mut levels = Vec::<Vec<T>>::new();
        let mut next = Vec::new();
        loop {
            let mut level = Vec::new();
            for batch in levels.last().map_or(starts, |last| last).chunks(32) {
                next.clear();
                if levels.is_empty() {
                    next.extend_from_slice(batch);
                } else {
                    batch.iter().for_each(|state| (self.moves)(state, &mut next));
                }
                let known = level.len();
                next.chunks(64).for_each(|states| self.admit(states, &mut level));
                if let Some(goal) = level[known..].iter().find(|state| is_goal(state)) {
                    return (levels, Some(goal.clone()));
                }
            }
            if level.is_empty() {
                return (levels, None);
            }
            levels.push(level);
        }
    }

    // Probes up to 64 states with no branch between them, so that their cache misses overlap.
    fn admit(&mut self, states: &[T], level: &mut Vec<T>) {
        let mut slots = [0; 64];
        let mut unseen = 0;
        for (i, (state, slot)) in states.iter().zip(&mut slots).enumerate() {
            *slot = self.space.slot(state);
            unseen |= u64::from(!self.seen.has(*slot)) << i;
        }
        for i in members(unseen) {
            if !self.seen.has(slots[i]) {
                self.seen.add(slots[i]);
                level.push(states[i].clone());
            }
        }
    }
}
