//! Fractions: exact arithmetic, and the search for the nearest.

mod continued;
mod fraction;
mod stern_brocot;

pub use self::continued::{continued_fraction, convergents};
pub use self::fraction::Fraction;
pub use self::stern_brocot::{SternBrocot, nearest_fractions, search_fractions};
