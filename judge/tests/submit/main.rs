//! What is in `target/submit/` when commands and Cargo take turns, and the recipe behind it.

mod builds;
#[allow(dead_code)] // The command line's tests use the rest.
#[path = "../cli/fixture.rs"]
mod fixture;
mod healing;
mod project;
mod random;
mod recipe;
