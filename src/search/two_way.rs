use super::levels::{count_walks, trace};
use super::{Space, seen::Seen};

/// Breadth-first search from both ends, which always grows the narrower frontier.
///
/// Where moves branch, it reaches about the square root of the states that [`Bfs`](super::Bfs)
/// does. The table takes two bits for each slot of the space.
///
/// ```
/// # use goishi::contest::*;
/// let up = |&n: &usize, next: &mut Vec<_>| next.extend([(n + 3) % 100, (n + 7) % 100]);
/// let down = |&n: &usize, next: &mut Vec<_>| next.extend([(n + 97) % 100, (n + 93) % 100]);
/// let mut search = TwoWay::new(0..100, up, down);
/// assert_eq!(search.distance(&[0], &[23]), Some(5));
/// assert_eq!(search.count_paths::<u64>(&[0], &[23]), 10);
/// let (to_goal, from_start) = (|&n: &usize| (123 - n) % 100 / 7, |&n: &usize| n / 7);
/// assert_eq!(search.distance_bounded(&[0], &[23], to_goal, from_start), Some(5));
/// ```
pub struct TwoWay<S, M, R> {
    space: S,
    moves: M,
    reverse: R,
    seen: Seen,
}

const MISMATCH: &str = "`reverse` undoes a move that `moves` does not make";

impl<T: Clone + PartialEq, S: Space<State = T>, M, R> TwoWay<S, M, R>
where
    M: FnMut(&T, &mut Vec<T>),
    R: FnMut(&T, &mut Vec<T>),
{
    /// A searcher over `space`. `moves(state, next)` pushes each state one move after `state`, and
    /// `reverse` each state one move before it. If every move can be undone, pass `moves` twice.
    pub fn new(space: S, moves: M, reverse: R) -> Self {
        TwoWay { space, moves, reverse, seen: Seen::default() }
    }

    /// The fewest moves from a start to a goal.
    pub fn distance(&mut self, starts: &[T], goals: &[T]) -> Option<usize> {
        let sides = self.meet([starts, goals], usize::MAX, |_, _| 0).ok()?;
        Some(sides[0].len() + sides[1].len() - 1)
    }

    /// The states of a shortest path, with both ends: the one that [`Bfs::path`](super::Bfs::path)
    /// gives.
    pub fn path(&mut self, starts: &[T], goals: &[T]) -> Option<Vec<T>> {
        let sides = self.meet([starts, goals], usize::MAX, |_, _| 0).ok()?;
        Some(self.join(sides, goals))
    }

    /// The number of shortest paths, as [`Bfs::count_paths`](super::Bfs::count_paths) gives it.
    pub fn count_paths<N>(&mut self, starts: &[T], goals: &[T]) -> N
    where
        N: Clone + From<u8> + std::ops::Add<Output = N>,
    {
        match self.meet([starts, goals], usize::MAX, |_, _| 0) {
            Ok([mut levels, after]) => {
                let last = levels.pop().unwrap();
                levels.push(self.linked(last, &after, goals));
                levels.extend(after.into_iter().rev());
                count_walks(&mut self.space, &levels, &mut self.moves)
            }
            Err(_) => N::from(0),
        }
    }

    /// The fewest moves, skipping the states that lie on no shortest path.
    ///
    /// `to_goal(state)` must not exceed the fewest moves from `state` to a goal, nor
    /// `from_start(state)` those from a start to `state`; `usize::MAX` says that there is no way.
    /// Each length that the bounds allow is tried by a search of its own, so this pays where paths
    /// are short and moves branch widely.
    pub fn distance_bounded(
        &mut self,
        starts: &[T],
        goals: &[T],
        to_goal: impl Fn(&T) -> usize,
        from_start: impl Fn(&T) -> usize,
    ) -> Option<usize> {
        let bound = |state: &T, side| if side == 0 { to_goal(state) } else { from_start(state) };
        let mut limit = 0;
        while limit < usize::MAX {
            match self.meet([starts, goals], limit, bound) {
                Ok([before, after]) => return Some(before.len() + after.len() - 1),
                Err(longer) => limit = longer,
            }
        }
        None
    }

    /// The same path as [`path`](Self::path), found as by
    /// [`distance_bounded`](Self::distance_bounded).
    pub fn path_bounded(
        &mut self,
        starts: &[T],
        goals: &[T],
        to_goal: impl Fn(&T) -> usize,
        from_start: impl Fn(&T) -> usize,
    ) -> Option<Vec<T>> {
        let limit = self.distance_bounded(starts, goals, &to_goal, &from_start)?;
        let bound = |state: &T, side| if side == 0 { to_goal(state) } else { from_start(state) };
        let sides = self.meet([starts, goals], limit, bound).ok()?;
        Some(self.join(sides, goals))
    }

    fn join(&mut self, [mut before, after]: [Vec<Vec<T>>; 2], goals: &[T]) -> Vec<T> {
        let middle = self.linked(before.pop().unwrap(), &after, goals).swap_remove(0);
        let mut path = trace(&before, middle, &mut self.moves);
        let mut next = Vec::new();
        for level in after.iter().rev() {
            (self.moves)(&path[path.len() - 1], &mut next);
            path.push(next.drain(..).find(|state| level.contains(state)).expect(MISMATCH));
        }
        path
    }

    /// The states of the first side's `last` level that lie on a shortest path.
    fn linked(&mut self, mut last: Vec<T>, after: &[Vec<T>], goals: &[T]) -> Vec<T> {
        let TwoWay { space, moves, seen, .. } = self;
        let mut next = Vec::new();
        seen.clear();
        for state in after.last().map_or(goals, |level| level) {
            seen.add(space.slot(state));
        }
        last.retain(|state| {
            if after.is_empty() {
                next.push(state.clone())
            } else {
                moves(state, &mut next)
            }
            next.drain(..).any(|state| seen.has(space.slot(&state)))
        });
        assert!(!last.is_empty(), "{}", MISMATCH);
        last
    }

    /// Skips the states on no path of `limit` moves, and fails with the next limit worth trying.
    /// Gives the levels of each side, where one more move joins the last two; the second side has
    /// none if a start is a goal.
    fn meet(
        &mut self,
        ends: [&[T]; 2],
        limit: usize,
        bound: impl Fn(&T, usize) -> usize,
    ) -> Result<[Vec<Vec<T>>; 2], usize> {
        self.space.reset();
        self.seen.clear();
        let mut sides = [vec![], vec![]];
        let mut next = vec![];
        let mut skipped = usize::MAX;
        for _ in 0..=limit.saturating_add(1) {
            let width = |side: usize| sides[side].last().map_or(0, Vec::len);
            let side = usize::from(width(1) < width(0));
            let depth = sides[side].len();
            let mut level = vec![];
            for state in sides[side].last().map_or(ends[side], |last| last) {
                next.clear();
                match (depth, side) {
                    (0, _) => next.push(state.clone()),
                    (_, 0) => (self.moves)(state, &mut next),
                    _ => (self.reverse)(state, &mut next),
                }
                for state in &next {
                    let least = bound(state, side).saturating_add(depth);
                    if least > limit {
                        skipped = skipped.min(least);
                        continue;
                    }
                    let bit = self.space.slot(state).checked_mul(2).unwrap() + side;
                    if self.seen.has(bit ^ 1) {
                        return Ok(sides);
                    } else if !self.seen.has(bit) {
                        self.seen.add(bit);
                        level.push(state.clone());
                    }
                }
            }
            if level.is_empty() {
                return Err(skipped);
            }
            sides[side].push(level);
        }
        Err(limit + 1)
    }
}
