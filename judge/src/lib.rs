//! The bundler and the local judge behind `build.rs`, `cargo test` and `cargo judge`.

#![warn(missing_docs)]

pub mod archive;
pub mod build_script;
pub mod bundle;
mod c;
mod cache;
mod check;
#[doc(hidden)]
pub mod cli;
mod companion;
mod contest;
mod error;
mod facts;
mod files;
mod init;
pub mod json;
mod layout;
mod os;
mod recipe;
mod report;
#[doc(hidden)]
pub mod runner;
pub mod samples;
mod scaffold;
mod state;
mod stress;
mod submit;
mod suggest;
mod units;
