//! What every wing stands on. It knows nothing of problems, Rust's syntax or verdicts.

pub(crate) mod cache;
pub mod edition;
pub mod error;
pub(crate) mod files;
pub mod json;
#[cfg(feature = "judging")]
pub(crate) mod os;
pub(crate) mod suggest;
pub mod terms;
pub(crate) mod units;
pub(crate) mod words;
