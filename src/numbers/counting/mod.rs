//! Binomial coefficients and the classic sequences, as modular integers.

mod binomials;

pub use self::binomials::Binomials;
