//! The bundler and the local judge behind `build.rs`, `cargo test` and `cargo judge`.
//!
//! Each module below imports only from those after it. `build.rs` turns off the feature `judging`,
//! and so compiles just the bundler and the recipe.

#![warn(missing_docs)]
#![cfg_attr(not(feature = "judging"), allow(dead_code, unused_imports))]

#[cfg(feature = "judging")]
pub mod cli;

pub mod project;

#[cfg(feature = "judging")]
pub mod judging;

#[cfg(feature = "judging")]
mod c;

pub mod bundler;

pub mod base;
