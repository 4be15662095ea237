//! The bundler and the local judge behind `build.rs`, `cargo test` and `cargo judge`.

#![warn(missing_docs)]

pub mod build_script;
pub mod bundle;
mod check;
#[doc(hidden)]
pub mod cli;
mod error;
mod facts;
pub mod json;
mod os;
mod report;
#[doc(hidden)]
pub mod runner;
pub mod samples;
mod suggest;
mod units;
