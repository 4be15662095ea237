//! The library as a contestant meets it, from another crate. That these compile is half the test.

#![allow(clippy::useless_vec, reason = "solutions hold vectors")]

mod containers;
mod reading_and_printing;
mod solving;
