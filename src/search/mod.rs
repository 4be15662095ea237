//! Search through spaces of states: exact, for shortest paths, and heuristic, for good scores.
//!
//! A puzzle is a [`Space`] and a function `moves(state, next)` that pushes onto `next` each state
//! one move away. `next` may already hold states, which it must leave alone. A searcher keeps its
//! table between queries and resets only what it has touched.

mod annealing;
mod beam;
mod beam_tree;
mod bfs;
mod distance_table;
mod draws;
mod hashed;
mod ida_star;
mod index_set;
mod levels;
mod offers;
mod parameter;
mod seen;
mod stamped_array;
#[cfg(test)]
mod tests;
mod two_way;
mod weighted;
mod zobrist;

pub use self::annealing::Annealer;
pub use self::beam::Beam;
pub use self::bfs::Bfs;
pub use self::distance_table::DistanceTable;
pub use self::draws::WeightedDraw;
pub use self::hashed::Hashed;
pub use self::ida_star::ida_star;
pub use self::index_set::IndexSet;
pub use self::offers::Offers;
pub use self::parameter::read_parameter;
pub use self::stamped_array::StampedArray;
pub use self::two_way::TwoWay;
pub use self::weighted::{Route, Weighted};
pub use self::zobrist::Zobrist;
pub use crate::param;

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
