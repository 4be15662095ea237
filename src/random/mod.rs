//! Seeded random input, for generators and tests.

mod rng;

pub use self::rng::Rng;
