//! A library for programming contests. `use goishi::contest::*;` brings in all of it, and a bundle
//! holds only what its problem uses.

#![warn(missing_docs)]

pub mod algebra;
pub mod contest;
pub mod dp;
pub mod everyday;
pub mod geometry;
pub mod graphs;
pub mod io;
pub mod jury;
mod local;
pub mod numbers;
#[allow(missing_docs, clippy::all)]
pub mod own;
pub mod prelude;
pub mod random;
pub mod rank;
pub mod search;
pub mod strings;
pub mod structures;
pub mod trees;
