//! The bundler and the local judge behind `build.rs`, `cargo test` and `cargo judge`.

#![warn(missing_docs)]

pub mod build_script;
pub mod bundle;
pub mod json;
