//! Orders in which questions that are all known beforehand are cheap to answer.

mod mo;

pub use self::mo::{MoStep, mo};
