//! Random numbers, and random input for generators and tests.

mod draw;
mod range;
mod rng;

pub use self::range::Drawable;
pub use self::rng::Rng;
