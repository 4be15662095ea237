//! Seeded random input, for generators and tests.

mod draw;
mod rng;

pub use self::rng::Rng;
