//! A library for programming contests. `use goishi::prelude::*;` brings in all of it, and a bundle
//! holds only what its problem uses.

#![warn(missing_docs)]

pub mod everyday;
pub mod graphs;
pub mod io;
pub mod jury;
mod local;
pub mod numbers;
pub mod random;
pub mod rank;
pub mod search;
pub mod strings;
pub mod structures;

/// Everything that a problem needs, for one `use`.
pub mod prelude {
    pub use crate::debug;
    pub use crate::everyday::*;
    pub use crate::graphs::*;
    pub use crate::io::*;
    pub use crate::jury::*;
    pub use crate::numbers::*;
    pub use crate::random::*;
    pub use crate::rank::*;
    pub use crate::search::*;
    pub use crate::strings::*;
    pub use crate::structures::*;
}
