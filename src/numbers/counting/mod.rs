//! Binomial coefficients and the classic sequences, as modular integers.

mod binomials;
mod factorial;
mod large_binomials;
mod sequences;

pub use self::binomials::Binomials;
pub use self::large_binomials::LargeBinomials;
