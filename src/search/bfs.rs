use super::Space;
use super::levels::{Levels, trace};
use super::seen::Seen;

/// Breadth-first search from one or more starts.
///
/// A query costs one call of `moves` for each state that it reaches, and stores each such state.
/// The table takes a bit for each state of the space.
///
/// ```
/// # use goishi::prelude::*;
/// let mut search = Bfs::new(0..100, |&n, next| next.extend([(n + 1) % 100, n * 2 % 100]));
/// assert_eq!(search.distance(&[1], |&n| n == 10), Some(4));
/// assert_eq!(search.path(&[1], |&n| n == 10), Some(vec![1, 2, 4, 5, 10]));
/// ```
pub struct Bfs<S, M> {
    seen: Seen<S, 1>,
    moves: M,
}

impl<S: Space, M: FnMut(&S::State, &mut Vec<S::State>)> Bfs<S, M> {
    /// A searcher over `space`; `moves(state, next)` pushes each state one move from `state`.
    pub fn new(space: S, moves: M) -> Self {
        Bfs { seen: Seen::new(space), moves }
    }

    /// The fewest moves from a start to a goal.
    pub fn distance(
        &mut self,
        starts: &[S::State],
        is_goal: impl FnMut(&S::State) -> bool,
    ) -> Option<usize> {
        let (levels, goal) = self.explore(starts, is_goal);
        goal.map(|_| levels.len())
    }

    /// The states of a shortest path, with both ends. Of all such paths it is the first in the
    /// order of `starts` and then, move by move, in the order that `moves` pushes them.
    pub fn path(
        &mut self,
        starts: &[S::State],
        is_goal: impl FnMut(&S::State) -> bool,
    ) -> Option<Vec<S::State>> {
        let (levels, goal) = self.explore(starts, is_goal);
        let mut path = trace(&levels, goal?, &mut self.moves);
        path.reverse();
        Some(path)
    }

    /// The first goal reached, and all the levels before its own.
    fn explore(
        &mut self,
        starts: &[S::State],
        mut is_goal: impl FnMut(&S::State) -> bool,
    ) -> (Levels<S::State>, Option<S::State>) {
        self.seen.clear();
        let (mut levels, mut next): (Levels<_>, _) = (Vec::new(), starts.to_vec());
        loop {
            let (mut level, mut frontier) = (Vec::new(), levels.last().into_iter().flatten());
            loop {
                for state in next.drain(..) {
                    if self.seen.mark(&state, 0) == 0 {
                        if is_goal(&state) {
                            return (levels, Some(state));
                        }
                        level.push(state);
                    }
                }
                match frontier.next() {
                    Some(state) => (self.moves)(state, &mut next),
                    None => break,
                }
            }
            if level.is_empty() {
                return (levels, None);
            }
            levels.push(level);
        }
    }
}
