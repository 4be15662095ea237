use super::Space;
use super::levels::{Levels, trace};
use super::seen::Seen;

/// Breadth-first search from both ends, which always grows the narrower frontier.
///
/// Where moves branch, it reaches about the square root of the states that [`Bfs`](super::Bfs)
/// does. The table takes two bits for each state of the space.
///
/// ```
/// # use goishi::prelude::*;
/// let up = |&n: &usize, next: &mut Vec<_>| next.extend([(n + 3) % 100, (n + 7) % 100]);
/// let down = |&n: &usize, next: &mut Vec<_>| next.extend([(n + 97) % 100, (n + 93) % 100]);
/// assert_eq!(TwoWay::bounded(0..100, up, down, |_, _| 0).distance(&[0], &[23]), Some(5));
/// ```
pub struct TwoWay<S, M, R, B> {
    seen: Seen<S, 2>,
    moves: M,
    reverse: R,
    bound: B,
}

/// Where the searches met: the state, the level that holds it, and each side's levels before it.
type Meeting<T> = (T, Vec<T>, [Levels<T>; 2]);

impl<S: Space, M, R, B> TwoWay<S, M, R, B>
where
    M: FnMut(&S::State, &mut Vec<S::State>),
    R: FnMut(&S::State, &mut Vec<S::State>),
    B: Fn(&S::State, &S::State) -> usize,
{
    /// A searcher that skips the states which `bound` shows to lie on no shortest path.
    pub fn bounded(space: S, moves: M, reverse: R, bound: B) -> Self {
        TwoWay { seen: Seen::new(space), moves, reverse, bound }
    }

    /// The fewest moves from a start to a goal.
    pub fn distance(&mut self, starts: &[S::State], goals: &[S::State]) -> Option<usize> {
        self.meet([starts, goals]).map(|(_, _, levels)| levels[0].len() + levels[1].len())
    }

    /// The states of a shortest path, with both ends.
    pub fn path(&mut self, starts: &[S::State], goals: &[S::State]) -> Option<Vec<S::State>> {
        let (middle, _, levels) = self.meet([starts, goals])?;
        let mut path = trace(&levels[0], middle.clone(), &mut self.moves);
        path.reverse();
        path.extend(trace(&levels[1], middle, &mut self.reverse).drain(1..));
        Some(path)
    }

    fn meet(&mut self, ends: [&[S::State]; 2]) -> Option<Meeting<S::State>> {
        let mut limit = 0;
        while limit < usize::MAX {
            match self.meet_within(ends, limit) {
                Ok(meeting) => return Some(meeting),
                Err(longer) => limit = longer,
            }
        }
        None
    }

    // Skips the states on no path of `limit` moves. Fails with the next limit worth trying.
    fn meet_within(
        &mut self,
        ends: [&[S::State]; 2],
        limit: usize,
    ) -> Result<Meeting<S::State>, usize> {
        self.seen.clear();
        let (mut levels, mut skipped) = ([Levels::new(), Levels::new()], usize::MAX);
        while levels[0].len() + levels[1].len() <= skipped {
            let limit = limit.max((levels[0].len() + levels[1].len()).saturating_sub(1));
            let width = |side: usize| levels[side].last().map_or(0, Vec::len);
            let side = usize::from(width(1) < width(0));
            let (depth, mut level) = (levels[side].len(), Vec::new());
            let mut next = if depth == 0 { ends[side].to_vec() } else { Vec::new() };
            let mut frontier = levels[side].last().into_iter().flatten();
            loop {
                for state in next.drain(..) {
                    let bound = &self.bound;
                    let to = |end| if side == 0 { bound(&state, end) } else { bound(end, &state) };
                    let least =
                        ends[1 - side].iter().map(to).min().unwrap_or(0).saturating_add(depth);
                    if least > limit {
                        skipped = skipped.min(least);
                    } else {
                        match self.seen.mark(&state, side) {
                            0 => level.push(state),
                            marks if marks == 1 << side => {}
                            _ => return Ok((state, levels[1 - side].pop().unwrap(), levels)),
                        }
                    }
                }
                match frontier.next() {
                    Some(state) if side == 0 => (self.moves)(state, &mut next),
                    Some(state) => (self.reverse)(state, &mut next),
                    None => break,
                }
            }
            if level.is_empty() {
                break;
            }
            levels[side].push(level);
        }
        Err(skipped)
    }
}
