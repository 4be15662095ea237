//! Shortest paths through spaces of states.
//!
//! A puzzle is a [`Space`] and a function `moves(state, next)` that pushes onto `next` each state
//! one move away. `next` may already hold states, which it must leave alone. A searcher keeps its
//! table between queries and resets only what it has touched.

mod bfs;
mod distance_table;
mod hashed;
mod ida_star;
mod levels;
mod seen;
#[cfg(test)]
mod tests;
mod two_way;
mod weighted;

pub use self::bfs::Bfs;
pub use self::distance_table::DistanceTable;
pub use self::hashed::Hashed;
pub use self::ida_star::ida_star;
pub use self::two_way::TwoWay;
pub use self::weighted::{Route, Weighted};

use crate::rank::Ranking;

/// Gives each state a slot in a searcher's table. Every [`Ranking`] is one, and so is [`Hashed`].
pub trait Space {
    /// What is searched.
    type State;
    /// A number that belongs to `state` alone until the next `reset`. Tables grow to the largest.
    fn slot(&mut self, state: &Self::State) -> usize;
    /// Called before each query.
    fn reset(&mut self) {}
}

impl<R: Ranking> Space for R {
    type State = R::State;

    fn slot(&mut self, state: &R::State) -> usize {
        self.rank(state)
    }
}
