//! Cycles and trails.

mod cycle;
mod euler;
pub(super) mod walk;
