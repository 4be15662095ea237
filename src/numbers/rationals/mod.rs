//! Fractions.

mod fraction;

pub use self::fraction::Fraction;
