//! Data structures. Indices are zero-based, and a range may be written in any of Rust's forms.

pub(crate) mod bounds;
mod lines;
mod offline;
mod operations;
mod plane;
mod ranges;
mod sets;
mod union_find;

pub use self::lines::*;
pub use self::offline::*;
pub use self::operations::*;
pub use self::plane::*;
pub use self::ranges::*;
pub use self::sets::*;
pub use self::union_find::*;
