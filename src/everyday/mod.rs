//! Small helpers that most contests call for.

mod big_stack;
mod binary_search;
mod deadline;
mod grid;
mod improve;
mod neighbours;
mod permutation;
#[doc(hidden)]
pub mod recursion;
mod slices;
mod table;

pub use self::big_stack::with_stack;
pub use self::binary_search::{bisect, first_true, last_true};
pub use self::deadline::Deadline;
pub use self::grid::Grid;
pub use self::neighbours::{neighbours4, neighbours8};
pub use self::permutation::next_permutation;
pub use self::slices::Slices;
pub use crate::{big_stack, chmax, chmin, memoized, recursive, table};
