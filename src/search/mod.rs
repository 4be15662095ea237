//! Shortest paths through spaces of states.
//!
//! A puzzle is a [`Space`] and a function `moves(state, next)` that pushes onto `next` each state
//! one move away. A searcher keeps its table between queries and resets only what it has touched.

mod bfs;
mod levels;
mod seen;
mod two_way;

pub use self::bfs::Bfs;
pub use self::two_way::TwoWay;

use crate::rank::Ranking;

/// Gives each state a slot in a searcher's table. Every [`Ranking`] is one.
pub trait Space {
    /// What is searched.
    type State: Clone + PartialEq;
    /// A small number that belongs to `state` alone until the next `reset`.
    fn slot(&mut self, state: &Self::State) -> usize;
    /// The number of slots to set aside at first.
    fn slots(&self) -> usize;
    /// Called before each query.
    fn reset(&mut self) {}
}

impl<R: Ranking> Space for R
where
    R::State: Clone + PartialEq,
{
    type State = R::State;

    fn slot(&mut self, state: &R::State) -> usize {
        self.rank(state)
    }

    fn slots(&self) -> usize {
        self.count()
    }
}
