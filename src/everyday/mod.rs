//! Small helpers that most contests call for.

mod big_stack;
mod binary_search;
pub(crate) mod deadline;
pub(crate) mod grid;
mod improve;
mod neighbours;
mod permutation;
pub(crate) mod recursion;
pub(crate) mod slices;
mod table;

pub use self::big_stack::with_stack;
pub use self::binary_search::{bisect, first_true, last_true};
pub use self::neighbours::{neighbours4, neighbours8};
pub use self::permutation::next_permutation;
pub use crate::{chmax, chmin};
